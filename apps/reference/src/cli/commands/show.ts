import { stripColour } from '@verbatim/matcher'
import { withPart } from '../../search/read-part.js'
import { isRef, placeOfRef } from '../../search/refs.js'
import { pagesOf, readPage } from '../../search/text-pages.js'
import { readTranscript, type TranscriptPart } from '../../search/transcript.js'
import { sizeText } from '../../search/wording.js'
import { isInAgentShell, resolveScope } from '../../sessions/scope.js'
import { headingOf, indented } from '../hit-output.js'
import { inert, inertLine, sayMasked, styled, warn, write } from '../terminal.js'
import { withLogs } from '../with-logs.js'
import { printPart, type ReadOptions } from './read.js'

export interface ShowOptions extends ReadOptions {
  readonly full?: boolean
}

const TOOL_LINES = 12
const TOOL_BYTES = 1500

export function show(target: string, options: ShowOptions): Promise<number> {
  return withLogs(async ({ logs }) => {
    const scope = await resolveScope(
      logs,
      !isRef(target) ? { session: target } : options.log ? { log: options.log } : { all: true },
    )
    const around = isRef(target) ? await withPart(logs, scope, target, async (part) => part) : undefined
    const only =
      around &&
      (around.facts.turnId === undefined ? { seq: around.facts.seq } : { turnId: around.facts.turnId })
    const printer = new TranscriptPrinter(
      { ...options, isForModel: isInAgentShell(logs) },
      around && placeOfRef(target),
    )
    const problems = await readTranscript(
      logs,
      around ? [around.log] : scope.logs.filter((log) => !log.isOrigin),
      only ?? {},
      (part) => printer.print(part),
    )
    warn(around ? problems : [...scope.problems, ...problems], scope.warnings)
    if (printer.isMasked) sayMasked()
    return printer.last ? 0 : 1
  })
}

class TranscriptPrinter {
  isMasked = false
  last: TranscriptPart | undefined

  constructor(
    private readonly options: ShowOptions & { readonly isForModel: boolean },
    private readonly markedPlace: string | undefined,
  ) {}

  async print(part: TranscriptPart): Promise<void> {
    const { facts, text } = part
    const { turnId } = facts
    const { last } = this
    this.last = part
    if (this.options.json) return printPart(part, this.options, 'part')
    if (facts.logPath !== last?.facts.logPath)
      await write(
        `${styled('magenta', inertLine(`══ ${facts.agent} ${facts.sessionId}  ${facts.logPath}`))}\n\n`,
      )
    else if (turnId !== last.facts.turnId && turnId !== undefined)
      await write(`${styled('dim', '─'.repeat(60))}\n\n`)

    const isMarked = placeOfRef(facts.ref) === this.markedPlace
    await write(`${headingOf(facts)}${isMarked ? styled('yellow', '  ◀') : ''}\n`)
    const reveals = this.options.reveal === true
    if (this.options.full || !facts.source.startsWith('tool_')) {
      for await (const page of pagesOf(text, 0, reveals)) await this.#body(String(page.bytes), page.isMasked)
    } else {
      const page = await readPage(text, 0, isMarked ? 4 * TOOL_BYTES : TOOL_BYTES, reveals)
      const lines = String(page.bytes).trimEnd().split('\n')
      const shown = isMarked ? lines : lines.slice(0, TOOL_LINES)
      await this.#body(shown.join('\n'), page.isMasked)
      const isCut = page.nextOffset !== null || shown.length < lines.length
      if (isCut)
        await write(`${styled('dim', `    … ${sizeText(text.size)} in all: verbatim read ${facts.ref}`)}\n`)
    }
    await write('\n')
  }

  #body(text: string, isMasked: boolean): Promise<void> {
    this.isMasked ||= isMasked
    return write(`${indented(inert(stripColour(text).trimEnd()), this.options.isForModel)}\n`)
  }
}
