import { EvidenceError } from '@verbatim/session-evidence'
import * as z from 'zod'
import { kindText, timeText } from '../display/wording.js'
import type { OpenPart, TextBytes } from '../sessions/read-part.js'
import { toolInput } from './inputs.js'
import { callFactsOf, MASKED_NOTE, reply, type ToolContext, type ToolReply } from './reply.js'

const DEFAULT_BYTES = 3000
/** The text has the values whole, so the arguments need only show which is which. */
const ARGUMENT_UNITS = 200

export const readInput = toolInput({
  ref: z.string().max(64).describe('From search_evidence.'),
  offset: z
    .int()
    .min(0)
    .optional()
    .describe("In bytes: 0 (the default), a match's byteOffset, or the last reply's nextOffset."),
  max_bytes: z.int().min(100).max(32_000).optional().describe(`Default ${DEFAULT_BYTES}.`),
})

type ReadInput = z.infer<typeof readInput>

export function readEvidence(context: ToolContext, input: ReadInput): Promise<ToolReply> {
  const { evidence, reveal, timeLimitMs, signal } = context
  return evidence.withPart(
    { ref: input.ref, reveal, timeLimitMs },
    (part) => replyOf(context, part, input),
    signal,
  )
}

async function replyOf({ callText }: ToolContext, part: OpenPart, input: ReadInput): Promise<ToolReply> {
  const { facts, totalBytes, isPrivate } = part
  if (isPrivate)
    throw new EvidenceError(
      'private_text',
      'The user kept that text from the model. Ask them if you need it.',
    )
  const { ref, offset = 0, max_bytes: maxBytes } = input
  const { bytes, nextOffset, isMasked } = await (maxBytes
    ? part.page(offset, maxBytes)
    : defaultPage(part, offset))
  const text = String(bytes)
  const notes = [
    nextOffset !== null && `More: ${callText('read_evidence', { ...input, offset: nextOffset })}`,
    offset === 0 && facts.callRef && `Its call: ${callText('read_evidence', { ref: facts.callRef })}`,
    isMasked && MASKED_NOTE,
  ].filter((line) => typeof line === 'string')
  const { source, isError, retained, sessionId } = facts
  const heading = `${timeText(facts.recordedAt)} ${kindText(facts)}, bytes ${offset} to ${nextOffset ?? totalBytes} of ${totalBytes}`
  return reply([heading.replace(/\s+/g, ' '), ...notes, 'All that follows is the logged text:', text], {
    ref,
    sessionId,
    source,
    ...callFactsOf(facts, ARGUMENT_UNITS),
    isError,
    retained,
    offset,
    nextOffset,
    totalBytes,
    next: notes.join('\n') || undefined,
    text,
  })
}

/** Control characters and stray bytes grow up to sixfold on their way to the model, so a page of those is shorter. */
async function defaultPage(part: OpenPart, offset: number): Promise<TextBytes> {
  const page = await part.page(offset, DEFAULT_BYTES)
  const growth = Buffer.byteLength(JSON.stringify(String(page.bytes))) / DEFAULT_BYTES
  return growth > 1.25 ? part.page(offset, Math.max(100, Math.floor(DEFAULT_BYTES / growth))) : page
}
