import { NotFound } from '../../app-error.js'
import { type OpenPart, withPart } from '../../search/read-part.js'
import { parseRef } from '../../search/refs.js'
import { pagesOf } from '../../search/text-pages.js'
import { resolveScope } from '../../sessions/scope.js'
import { inert, inertJson, isTerminal, say, sayMasked, write } from '../terminal.js'
import { withLogs } from '../with-logs.js'

export interface ReadOptions {
  readonly log?: readonly string[]
  readonly offset?: number
  readonly json?: boolean
  readonly reveal?: boolean
}

export async function read(ref: string, options: ReadOptions): Promise<number> {
  parseRef(ref)
  await withLogs(async ({ logs }) => {
    const scope = await resolveScope(logs, options.log ? { log: options.log } : { all: true })
    await withPart(logs, scope, ref, (part) => printPart(part, options)).catch((error) => {
      if (error instanceof NotFound && !options.log)
        error.message += " For a log outside the agents' homes, add --log FILE."
      throw error
    })
  })
  return 0
}

/** Streams a part's text: as it is to a pipe, made inert for a terminal, or inside one JSON object. */
export async function printPart(
  { facts, text }: Pick<OpenPart, 'facts' | 'text'>,
  { offset = 0, json, reveal = false }: ReadOptions,
  type?: string,
): Promise<void> {
  let opening = json
    ? inertJson({ type, ...facts, byteOffset: offset, totalBytes: text.size, text: '' }).slice(0, -2)
    : ''
  let isMasked = false
  let isAtLineStart = true
  for await (const page of pagesOf(text, offset, reveal)) {
    isMasked ||= page.isMasked
    isAtLineStart = page.bytes.length === 0 || page.bytes.at(-1) === 0x0a
    await write(
      json
        ? opening + inertJson(String(page.bytes)).slice(1, -1)
        : isTerminal()
          ? inert(String(page.bytes))
          : page.bytes,
    )
    opening = ''
  }
  if (json) return write(`"${isMasked ? ',"masked":true' : ''}}\n`)
  if (isTerminal() && !isAtLineStart) await write('\n')
  if (isMasked) sayMasked()
  if (facts.retained === 'preview')
    say('This is a preview. The agent cut the output, and the rest is not kept anywhere.')
}
