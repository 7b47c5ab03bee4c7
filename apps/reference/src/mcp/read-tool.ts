import type { CallToolResult } from '@modelcontextprotocol/server'
import * as z from 'zod'
import { AppError } from '../app-error.js'
import type { Grant } from '../search/grant.js'
import { readPage } from '../search/text-pages.js'
import { kindText, timeText } from '../search/wording.js'
import { toolInput } from './inputs.js'
import { callText, MASKED_NOTE, reply } from './reply.js'

const DEFAULT_BYTES = 3000

export const readInput = toolInput({
  ref: z.string().max(64).describe('From search_evidence.'),
  offset: z
    .int()
    .min(0)
    .optional()
    .describe("In bytes: 0 (the default), a match's byteOffset, or the last reply's nextOffset."),
  max_bytes: z.int().min(100).max(32_000).optional().describe(`Default ${DEFAULT_BYTES}.`),
})

export function readEvidence(grant: Grant, input: z.infer<typeof readInput>): Promise<CallToolResult> {
  const { ref, offset = 0, max_bytes: maxBytes } = input
  return grant.withPart(ref, async ({ facts, text: retainedText, isPrivate }) => {
    if (isPrivate) throw new AppError('The user kept that text from the model. Ask them if you need it.')
    let page = await readPage(retainedText, offset, maxBytes ?? DEFAULT_BYTES, false)
    // Control characters and stray bytes grow up to sixfold on their way to the model.
    const growth = Buffer.byteLength(JSON.stringify(String(page.bytes))) / DEFAULT_BYTES
    if (maxBytes === undefined && growth > 1.25)
      page = await readPage(retainedText, offset, Math.max(100, Math.floor(DEFAULT_BYTES / growth)), false)
    const { nextOffset, isMasked } = page
    const totalBytes = retainedText.size
    const text = String(page.bytes)
    const notes = [
      nextOffset !== null &&
        `More: ${(grant.callText ?? callText)('read_evidence', { ...input, offset: nextOffset })}`,
      isMasked && MASKED_NOTE,
    ].filter((line) => typeof line === 'string')
    const { source, toolName, isError, retained, sessionId } = facts
    const heading = `${timeText(facts.recordedAt)} ${kindText(facts)}, bytes ${offset} to ${nextOffset ?? totalBytes} of ${totalBytes}`
    return reply([heading.replace(/\s+/g, ' '), ...notes, 'All that follows is the logged text:', text], {
      ref,
      sessionId,
      source,
      toolName,
      isError,
      retained,
      offset,
      nextOffset,
      totalBytes,
      next: notes.join('\n') || undefined,
      text,
    })
  })
}
