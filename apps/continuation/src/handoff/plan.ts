import { AppError } from '@verbatim/retention/errors'
import { counted } from '@verbatim/text-evidence/display'
import { pinsOf } from './pins.js'
import { type Layout, render } from './render.js'
import type {
  CanonicalSession,
  HandoffCounts,
  HandoffPlan,
  ProvenanceMarker,
  TargetProfile,
} from './types.js'

const BUDGET_SHARE = 0.3
/** While any older words are dropped, this many of the latest turns still show their calls one by one. */
const UNFOLDED_TURNS = 30
const SHORTEST_UNITS = 60

export function budgetOf(windowTokens: number): number {
  if (Number.isInteger(windowTokens) && windowTokens > 0) return Math.floor(BUDGET_SHARE * windowTokens)
  throw new AppError(
    "The window must be a whole number of tokens above 0. Give the target model's context size.",
  )
}

/**
 * Pure. It gives up as little as the budget allows, in this order: long unpinned messages are shortened, old calls
 * are folded, the oldest turns are dropped, and last the pinned ones are shortened.
 */
export function planHandoff(
  { provenance, turns: all }: CanonicalSession,
  target: TargetProfile,
): HandoffPlan {
  const budgetTokens = budgetOf(target.windowTokens)
  const turns = all.slice(0, all.findLastIndex(({ toolCall }) => toolCall?.resultRecorded !== false) + 1)
  if (turns.length === 0)
    throw new AppError(`The session ${provenance.ref.id} has no dialogue, so there is nothing to hand off.`)
  const end = turns.length
  // Turns before the last hole in `index` are stragglers of what the reader let go.
  const start = Math.max(
    0,
    turns.findLastIndex((turn, at) => at > 0 && turn.index !== (turns[at - 1]?.index ?? 0) + 1) + 1,
  )
  const whole: Layout = {
    pins: pinsOf(turns, 'all'),
    keptFrom: start,
    callsFrom: 0,
    units: Infinity,
    pinnedUnits: Infinity,
  }
  const clipped = { ...whole, units: Math.floor(budgetTokens / 4) }
  const recent = Math.max(0, end - UNFOLDED_TURNS)
  const bare = { ...clipped, keptFrom: end }
  const longest = 3 * budgetTokens
  const fits = (layout: Layout): boolean => render(provenance, turns, layout).tokens <= budgetTokens
  const layout =
    [whole].find(fits) ??
    firstFitting(0, recent, (callsFrom) => ({ ...clipped, callsFrom }), fits) ??
    firstFitting(start, end, (keptFrom) => ({ ...clipped, callsFrom: recent, keptFrom }), fits) ??
    firstFitting(
      SHORTEST_UNITS - longest,
      0,
      (less) => ({ ...bare, pinnedUnits: SHORTEST_UNITS - less }),
      fits,
    ) ??
    firstFitting(
      SHORTEST_UNITS - longest,
      0,
      (less) => ({ ...bare, pins: pinsOf(turns, 'latest'), pinnedUnits: SHORTEST_UNITS - less }),
      fits,
    )
  if (!layout)
    throw new AppError(
      `A window of ${target.windowTokens} tokens is too small: 30% of it cannot hold even the note and the last turns.`,
      { code: 'small_window' },
    )
  const { messages, tokens, counts } = render(provenance, turns, layout)
  return { messages, tokens, budgetTokens, counts: { ...counts, unanswered: all.length - end } }
}

/** By bisection. Later layouts are nearly always smaller, and the one that it gives has been seen to fit. */
function firstFitting(
  from: number,
  to: number,
  layoutAt: (at: number) => Layout,
  fits: (layout: Layout) => boolean,
): Layout | undefined {
  if (!fits(layoutAt(to))) return undefined
  let [low, high] = [from, to]
  while (low < high) {
    const middle = Math.floor((low + high) / 2)
    if (fits(layoutAt(middle))) high = middle
    else low = middle + 1
  }
  return layoutAt(high)
}

function droppedSummaryOf({ bodies, folded, dropped, shortened, unanswered }: HandoffCounts): string {
  const losses = [
    bodies > 0 && 'all tool output left out',
    folded > 0 && `${counted(folded, 'old call')} folded into runs`,
    dropped > 0 && `${dropped} of the oldest messages and calls left out`,
    shortened > 0 && `${counted(shortened, 'message')} shortened`,
    unanswered > 0 && `${counted(unanswered, 'unanswered call')} at the end left out`,
  ]
  return losses.filter(Boolean).join('; ') || 'nothing left out'
}

export function markerOf(
  { provenance: { ref } }: CanonicalSession,
  { counts }: HandoffPlan,
  at: number,
): ProvenanceMarker {
  const importedAt = new Date(at).toISOString()
  const droppedSummary = droppedSummaryOf(counts)
  const lines = [
    `Imported by Verbatim from ${ref.agent} session ${ref.id} (${ref.home}) at ${importedAt}.`,
    `${counts.kept} messages and calls kept; ${droppedSummary}.`,
  ]
  return {
    sourceAgent: ref.agent,
    sourceHome: ref.home,
    sourceSessionId: ref.id,
    importedAt,
    droppedSummary,
    // The target shows them on a terminal.
    lines: lines.map((line) => line.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, '')),
  }
}
