import { atomsIn, isProtected, runsOf } from './atoms.js'
import { addRanges, sizesOf } from './draft.js'
import { sumOf } from './messages.js'
import { stubsFor } from './stubs.js'
import type { Atom, DraftPlan } from './types.js'

const DEFAULT_GOAL = 0.25
const LATEST_SHARE = 0.1
const LATEST_EXCHANGES = 4

/**
 * Adds ranges of stubs, oldest first, until the context is down to `goal` of its size or only the latest turns are
 * left. It needs no model, and changes nobody's words.
 */
export function addFirstDraft(draft: DraftPlan, atoms: readonly Atom[], goal = DEFAULT_GOAL): DraftPlan {
  const { originalContentChars, projectedContentChars } = sizesOf(draft, atoms)
  let excess = projectedContentChars - goal * originalContentChars
  const taken = new Set(draft.ranges.flatMap((range) => atomsIn(atoms, range)))
  const stale = atoms
    .slice(0, latestFrom(atoms, originalContentChars))
    .filter((atom) => atom.kind !== 'user' && !isProtected(atom) && !taken.has(atom))
  const ranges = runsOf(stale).flatMap((run) => {
    const stubbed = atomsIn(atoms, run).filter((atom) => {
      const saved = excess > 0 ? sumOf(stubsFor(atom), ({ savedChars }) => savedChars) : 0
      excess -= saved
      return saved > 0
    })
    const [first, last] = [stubbed[0], stubbed.at(-1)]
    return first && last ? { startRef: first.ref, endRef: last.ref, stubs: true } : []
  })
  return addRanges(draft, atoms, ranges)
}

/**
 * The last two turns, as far as they lie in the last tenth of the content. One turn can be most of a session, so
 * beyond that only the last turn's last few calls count as the latest.
 */
function latestFrom(atoms: readonly Atom[], contentChars: number): number {
  const nthLast = (kind: Atom['kind'], count: number): number =>
    atoms.filter((atom) => atom.kind === kind).at(-count)?.index ?? 0
  let tail = 0
  const lastTenth =
    1 +
    atoms.findLastIndex(({ metrics }) => {
      tail += metrics.contentChars
      return tail > LATEST_SHARE * contentChars
    })
  return Math.min(
    Math.max(nthLast('user', 2), lastTenth),
    Math.max(nthLast('user', 1), nthLast('tool_exchange', LATEST_EXCHANGES)),
  )
}
