import type { Matcher } from '@verbatim/matcher'
import { type Group, Groups } from '../search/groups.js'
import type { Hit } from '../search/hits.js'
import { AGENT_GUTTER } from '../search/own-calls.js'
import type { PartFacts } from '../search/part-facts.js'
import type { Coverage } from '../search/search-logs.js'
import { kindText, placeText, timeText } from '../search/wording.js'
import {
  inert,
  inertJson,
  inertLine,
  say,
  sayMasked,
  sayMore,
  styled,
  warn,
  write,
  writeJson,
} from './terminal.js'

const HELD_LINES = 50
const HELD_GROUPS = 500
const SNIPPET_UNITS = 400

/** Prints a search's hits. It holds them back for as long as that keeps no one waiting, so that repeats can be counted. */
export class HitOutput {
  readonly #groups: Groups
  readonly #lines: string[] = []
  #matches = 0
  #hasRepeats = false

  constructor(
    private readonly options: {
      readonly limit: number
      readonly json?: boolean
      readonly isForModel?: boolean
    },
    private readonly matcher: Matcher,
    private readonly beforeWriting: () => void,
  ) {
    this.#groups = new Groups({ limit: options.limit, snippetUnits: SNIPPET_UNITS })
  }

  /** Prints the hits and then what is to be said of them. False if there were none. */
  async printAll(
    hits: AsyncIterable<Hit>,
    coverage: Coverage,
    warnings?: readonly string[],
  ): Promise<boolean> {
    let more = false
    let isMasked = false
    for await (const hit of hits) {
      more = !this.#add(hit)
      if (more) break
      this.#matches++
      isMasked ||= hit.match.masked === true
      if (this.#lines.length >= HELD_LINES || this.#groups.waiting >= HELD_GROUPS) await this.flush()
    }
    await this.flush()
    this.beforeWriting()
    const { problems, openTurns, truncatedByAgent, isIncomplete: incomplete } = coverage
    const unavailable = problems.map(({ message }) => message)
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
    if (isMasked) sayMasked()
    return this.#matches > 0
  }

  async flush(): Promise<void> {
    const groups = this.#groups.take()
    this.#hasRepeats ||= groups.some(({ count }) => count > 1)
    const text = [
      ...this.#lines.splice(0),
      ...groups.map((group) => groupText(group, this.matcher, this.options.isForModel)),
    ].join('')
    if (text === '') return
    this.beforeWriting()
    await write(text)
  }

  #add(hit: Hit): boolean {
    if (!this.options.json) return this.#groups.add(hit)
    return (
      this.#matches < this.options.limit &&
      this.#lines.push(`${inertJson({ type: 'match', ...hit.match })}\n`) > 0
    )
  }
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

function groupText({ match, snippet, count }: Group, matcher: Matcher, isForModel?: boolean): string {
  const heading = headingOf(match, placeText(match))
  return `${heading}${count > 1 ? styled('yellow', `  ×${count}`) : ''}\n${indented(highlighted(snippet, matcher), isForModel)}\n\n`
}

function highlighted(text: string, matcher: Matcher): string {
  let shown = ''
  let at = 0
  for (const { start, end } of matcher.hits(text)) {
    if (end <= at) continue
    shown +=
      inert(text.slice(at, Math.max(at, start))) +
      styled(['bold', 'red'], inert(text.slice(Math.max(at, start), end)))
    at = end
  }
  return shown + inert(text.slice(at))
}
