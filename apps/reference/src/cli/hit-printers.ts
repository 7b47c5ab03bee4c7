import type { Matcher } from '@verbatim/matcher'
import { type Group, Groups, snippetOf } from '../search/groups.js'
import type { Hit } from '../search/log-search.js'
import type { PartFacts } from '../search/part-facts.js'
import { kindText, timeText } from '../search/wording.js'
import { inert, inertJson, inertLine, styled, write } from './terminal.js'

export interface HitPrinter {
  /** False if the limit leaves no room for it. */
  add(hit: Hit): Promise<boolean>
  flush(): Promise<void>
}

const HELD_LINES = 20
const HELD_GROUPS = 500
const SNIPPET = { before: 1, after: 2, units: 400 }
/** Ids that start with their time of creation need this much to differ. */
export const SHORT_ID = 13

export function jsonPrinter(limit: number): HitPrinter {
  const held: string[] = []
  let count = 0
  const flush = async (): Promise<void> => (held.length > 0 ? write(held.splice(0).join('')) : undefined)
  return {
    flush,
    async add({ match }) {
      if (++count > limit) return false
      if (held.push(`${inertJson({ type: 'match', ...match })}\n`) >= HELD_LINES) await flush()
      return true
    },
  }
}

/** Holds hits back for as long as that keeps no one waiting, so that repeats can be counted. */
export function textPrinter(limit: number, matcher: Matcher, beforeWriting: () => void): HitPrinter {
  const groups = new Groups(limit, (hit) => snippetOf(hit, SNIPPET))
  async function flush(): Promise<void> {
    if (groups.waiting === 0) return
    beforeWriting()
    await write(
      groups
        .take()
        .map((group) => groupText(group, matcher))
        .join(''),
    )
  }
  return {
    flush,
    async add(hit) {
      if (groups.waiting >= HELD_GROUPS) await flush()
      return groups.add(hit)
    },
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

/** Indented, so that no log text can pass for a heading. */
export function indented(text: string): string {
  return text.replace(/^(?=.)/gm, '    ')
}

function groupText({ match, snippet, count }: Group, matcher: Matcher): string {
  const heading = headingOf(match, `${match.agent} ${match.sessionId.slice(0, SHORT_ID)}`)
  return `${heading}${count > 1 ? styled('yellow', `  ×${count}`) : ''}\n${indented(highlighted(snippet, matcher))}\n\n`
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
