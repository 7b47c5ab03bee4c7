import { EvidenceError, type OpenPart } from '@verbatim/text-evidence'
import { inert, inertJson } from '@verbatim/text-evidence/display'
import { evidenceFor } from '../../host/scope.js'
import { isTerminal, say, sayMasked, write } from '../terminal.js'
import { withMachine } from '../with-logs.js'

export interface ReadOptions {
  readonly log?: readonly string[]
  readonly offset?: number
  readonly json?: boolean
  readonly reveal?: boolean
}

export function read(ref: string, options: ReadOptions): Promise<number> {
  const { log, reveal } = options
  return withMachine(async (machine) => {
    await evidenceFor(machine, log ? { log } : { all: true })
      .withPart({ ref, reveal }, (part) => printPart(part, options))
      .catch((error) => {
        if (error instanceof EvidenceError && error.code === 'unknown_ref' && !log)
          error.message += " For a log outside the agents' homes, add --log FILE."
        throw error
      })
    return 0
  })
}

/** Streams a part's text: as it is to a pipe, made inert for a terminal, or inside one JSON object. */
export async function printPart(
  part: OpenPart,
  { offset = 0, json }: ReadOptions,
  type?: string,
): Promise<void> {
  if (json) return printAsJson(part, offset, type)
  let isMasked = false
  let isAtLineStart = true
  for await (const page of part.pages(offset)) {
    isMasked ||= page.isMasked
    isAtLineStart = page.bytes.length === 0 || page.bytes.at(-1) === 0x0a
    await write(isTerminal() ? inert(String(page.bytes)) : page.bytes)
  }
  if (isTerminal() && !isAtLineStart) await write('\n')
  if (isMasked) sayMasked()
  const { retained, wholeRef } = part.facts
  if (wholeRef) say(`This is the preview that the model got. For the whole output: verbatim read ${wholeRef}`)
  else if (retained === 'preview')
    say('This is a preview. The agent cut the output, and the rest is not kept anywhere.')
}

/** The text may be too large to hold, so the object is written around it piece by piece. */
async function printAsJson(part: OpenPart, byteOffset: number, type: string | undefined): Promise<void> {
  const withNoText = inertJson({ type, ...part.facts, byteOffset, totalBytes: part.totalBytes, text: '' })
  let opening = withNoText.slice(0, -'"}'.length)
  let isMasked = false
  for await (const page of part.pages(byteOffset)) {
    isMasked ||= page.isMasked
    await write(opening + inertJson(String(page.bytes)).slice(1, -1))
    opening = ''
  }
  await write(`"${isMasked ? ',"masked":true' : ''}}\n`)
}
