import { stripColour } from '@verbatim/matcher'
import { isRef, placeOfRef } from '@verbatim/session-evidence/refs'
import type { OpenPart, PartFacts } from '@verbatim/text-evidence'
import { inert, inertLine, sizeText } from '@verbatim/text-evidence/display'
import { evidenceFor } from '../../host/scope.js'
import { headingOf, indented, isInAgentShell } from '../hit-output.js'
import { sayMasked, styled, warn, write } from '../terminal.js'
import { withMachine } from '../with-logs.js'
import { printPart, type ReadOptions } from './read.js'

export interface ShowOptions extends ReadOptions {
  readonly full?: boolean
}

const TOOL_LINES = 12
const TOOL_BYTES = 1500

export function show(target: string, options: ShowOptions): Promise<number> {
  const { log, reveal } = options
  const around = isRef(target) ? target : undefined
  const scope = around === undefined ? { session: target } : log ? { log } : { all: true }
  return withMachine(async (machine) => {
    const printer = new TranscriptPrinter(
      { ...options, isForModel: isInAgentShell(machine) },
      around && placeOfRef(around),
    )
    const { problems, warnings } = await evidenceFor(machine, scope).transcript({ around, reveal }, (part) =>
      printer.print(part),
    )
    warn(problems, warnings)
    if (printer.isMasked) sayMasked()
    return printer.last ? 0 : 1
  })
}

function noteOnEmpty({ source, retained }: PartFacts): string | undefined {
  if (source === 'derived_summary')
    return 'The context was compacted here. The log has no summary that can be read.'
  return retained === 'preview' ? 'This output went to a file, which is gone or empty.' : undefined
}

class TranscriptPrinter {
  isMasked = false
  last: OpenPart | undefined

  constructor(
    private readonly options: ShowOptions & { readonly isForModel: boolean },
    private readonly markedPlace: string | undefined,
  ) {}

  async print(part: OpenPart): Promise<void> {
    const { facts, totalBytes } = part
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
    const note = totalBytes === 0 ? noteOnEmpty(facts) : undefined
    const isDialogue = !facts.source.startsWith('tool_') && facts.source !== 'system_message'
    if (note) await write(`${styled('dim', `    ${note}`)}\n`)
    else if (this.options.full || isDialogue) {
      for await (const page of part.pages()) await this.#body(String(page.bytes), page.isMasked)
    } else {
      const page = await part.page(0, isMarked ? 4 * TOOL_BYTES : TOOL_BYTES)
      const lines = String(page.bytes).trimEnd().split('\n')
      const shown = isMarked ? lines : lines.slice(0, TOOL_LINES)
      await this.#body(shown.join('\n'), page.isMasked)
      const isCut = page.nextOffset !== null || shown.length < lines.length
      if (isCut)
        await write(`${styled('dim', `    … ${sizeText(totalBytes)} in all: verbatim read ${facts.ref}`)}\n`)
    }
    await write('\n')
  }

  #body(text: string, isMasked: boolean): Promise<void> {
    this.isMasked ||= isMasked
    return write(`${indented(inert(stripColour(text).trimEnd()), this.options.isForModel)}\n`)
  }
}
