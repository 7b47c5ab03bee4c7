import { compileQuery, type Matcher } from '@verbatim/matcher'
import { callersOf, type Machine } from '@verbatim/retention/machine'
import type { Hit, PartFacts, ScanOutcome, ScanRequest, TextEvidence } from '@verbatim/text-evidence'
import {
  AGENT_GUTTER,
  type Group,
  Groups,
  inert,
  inertJson,
  inertLine,
  kindText,
  placeText,
  sizeText,
  timeText,
} from '@verbatim/text-evidence/display'
import { problemText } from '../host/advice.js'
import type { CommandQuery } from './query.js'
import { hasColours, say, sayMasked, sayMore, styled, warn, write, writeJson } from './terminal.js'
import type { CommandMachine } from './with-logs.js'

const HELD_LINES = 50
const HELD_GROUPS = 500
const SNIPPET_UNITS = 400

/** Prints a search's hits. It holds them back for as long as that keeps no one waiting, so that repeats can be counted. */
export class HitOutput {
  readonly #groups: Groups
  readonly #lines: string[] = []
  #matches = 0
  #hasRepeats = false
  #isMasked = false
  /** Finds what to colour. There is none if the output has no colours. */
  #matcher: Matcher | undefined

  constructor(
    private readonly machine: CommandMachine,
    private readonly options: { readonly limit: number; readonly json?: boolean },
  ) {
    this.#groups = new Groups({ limit: options.limit, snippetUnits: SNIPPET_UNITS })
  }

  /** Prints the hits, and then what is to be said of them. */
  async printSearch(
    evidence: TextEvidence,
    request: ScanRequest & CommandQuery,
  ): Promise<ScanOutcome & { readonly matches: number }> {
    if (hasColours()) this.#matcher = (await compileQuery(request)).matcher
    const outcome = await evidence.scan(request, (hit) => this.#take(hit))
    await this.flush()
    this.machine.clearProgress()
    const { problems, warnings, incomplete, searched } = outcome
    const { openTurns, truncatedByAgent } = searched
    const more = outcome.stoppedBy !== undefined
    const unavailable = problems.map(problemText)
    if (this.options.json)
      await writeJson({
        type: 'summary',
        matches: this.#matches,
        more,
        incomplete,
        openTurns,
        truncatedByAgent,
        unavailable,
      })
    else if (more) sayMore()
    if (this.#hasRepeats)
      say('×N counts matches that look the same. Add --json to list each with its own ref.')
    warn(problems, warnings)
    if (this.#isMasked) sayMasked()
    if (searched.unindexedBytes)
      say(
        `${sizeText(searched.unindexedBytes)} of logs had no index. Searches are much faster after verbatim index --all.`,
      )
    return { ...outcome, matches: this.#matches }
  }

  async flush(): Promise<void> {
    const groups = this.#groups.take()
    this.#hasRepeats ||= groups.some(({ count }) => count > 1)
    const isForModel = isInAgentShell(this.machine)
    const text = [
      ...this.#lines.splice(0),
      ...groups.map((group) => groupText(group, this.#matcher, isForModel)),
    ].join('')
    if (text === '') return
    this.machine.clearProgress()
    await write(text)
  }

  /** False, and the hit is left out, once there are enough. */
  async #take(hit: Hit): Promise<boolean> {
    const { json, limit } = this.options
    const hasRoom = json ? this.#matches < limit : this.#groups.add(hit)
    if (!hasRoom) {
      // The search saves the index as it ends, and the reader should not wait for that.
      await this.flush()
      return false
    }
    if (json) this.#lines.push(`${inertJson({ type: 'match', ...hit.match })}\n`)
    this.#matches++
    this.#isMasked ||= hit.match.masked === true
    if (this.#lines.length >= HELD_LINES || this.#groups.waiting >= HELD_GROUPS) await this.flush()
    return true
  }
}

/** An agent has run this command, so a model will read what it prints. */
export function isInAgentShell(machine: Machine): boolean {
  return callersOf(machine).length > 0
}

export function headingOf(facts: PartFacts, place?: string): string {
  const fields = [
    styled('dim', timeText(facts.recordedAt)),
    styled(facts.isError ? 'red' : 'bold', inertLine(kindText(facts))),
    place && styled('magenta', inertLine(place)),
    styled('cyan', facts.ref),
  ]
  return fields.filter(Boolean).join('  ')
}

/** Indented, so that no log text can pass for a heading. Blank lines are too, so that an empty line ends the text. */
export function indented(text: string, isForModel: boolean | undefined): string {
  return text.replace(/^/gm, isForModel ? AGENT_GUTTER : '    ')
}

function groupText(
  { match, snippet, count }: Group,
  matcher: Matcher | undefined,
  isForModel: boolean,
): string {
  const heading = headingOf(match, placeText(match))
  return `${heading}${count > 1 ? styled('yellow', `  ×${count}`) : ''}\n${indented(highlighted(snippet, matcher), isForModel)}\n\n`
}

function highlighted(text: string, matcher: Matcher | undefined): string {
  let shown = ''
  let at = 0
  for (const { start, end } of matcher?.hits(text) ?? []) {
    if (end <= at) continue
    shown +=
      inert(text.slice(at, Math.max(at, start))) +
      styled(['bold', 'red'], inert(text.slice(Math.max(at, start), end)))
    at = end
  }
  return shown + inert(text.slice(at))
}
