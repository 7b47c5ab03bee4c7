import { counted } from '@verbatim/text-evidence/display'
import {
  atomNamed,
  atomsIn,
  isProtected,
  normalizeSelection,
  numbered,
  protectedError,
  runsOf,
} from './atoms.js'
import { contentsOf, wrapperOf } from './contents.js'
import { CompactionError } from './errors.js'
import { countsOf } from './inventory.js'
import { charsIn, sumOf } from './messages.js'
import { stubsFor } from './stubs.js'
import type { Atom, DraftPlan, DraftRange, DraftTelemetry, SelectionSpan, Stub } from './types.js'

// Each of these gives a new plan, one revision on, and leaves the old one as it was.

export interface RangeInput extends SelectionSpan {
  readonly summary?: string
  readonly topic?: string
  /** Stub its large results and arguments, and write no summary. */
  readonly stubs?: boolean
}

type Unnamed = Omit<DraftRange, 'id'> & { readonly id?: string }

export function addRanges(
  draft: DraftPlan,
  atoms: readonly Atom[],
  inputs: readonly RangeInput[],
): DraftPlan {
  const added = inputs.map(({ stubs, ...input }) =>
    rangeOf(atoms, input, stubs ? atomsIn(atoms, input).flatMap(stubsFor) : undefined),
  )
  return revised(draft, [...draft.ranges, ...added])
}

/** A summary takes the place of the range's stubs. A blank topic clears it. */
export function updateRange(
  draft: DraftPlan,
  atoms: readonly Atom[],
  id: string,
  patch: Pick<RangeInput, 'summary' | 'topic'>,
): DraftPlan {
  const old = rangeNamed(draft, id)
  const { summary = old.summary, topic = old.topic } = patch
  const range = {
    ...rangeOf(atoms, { ...old, summary, topic }, patch.summary === undefined ? old.stubs : undefined),
    id,
  }
  return revised(
    draft,
    draft.ranges.map((each) => (each === old ? range : each)),
  )
}

export function removeRange(draft: DraftPlan, id: string): DraftPlan {
  const old = rangeNamed(draft, id)
  return revised(
    draft,
    draft.ranges.filter((range) => range !== old),
  )
}

/** Takes atoms out of their ranges. A summary stays with the first piece of its range, and the other pieces point to it. */
export function keepAtoms(draft: DraftPlan, atoms: readonly Atom[], refs: readonly string[]): DraftPlan {
  const kept = new Set(refs.map((ref) => atomNamed(atoms, ref)))
  const ranges = draft.ranges.flatMap((range): Unnamed[] => {
    const all = atomsIn(atoms, range)
    if (!all.some((atom) => kept.has(atom))) return [range]
    return runsOf(all.filter((atom) => !kept.has(atom)))
      .map((span, at) =>
        rangeOf(
          atoms,
          {
            ...span,
            topic: range.topic,
            summary: at > 0 && range.summary ? 'Summarised above.' : range.summary,
          },
          range.stubs && atomsIn(atoms, span).flatMap(stubsFor),
        ),
      )
      .filter(({ stubs }) => stubs?.length !== 0)
  })
  return revised(draft, ranges)
}

/** Makes the selection the plan. Ranges that lie wholly inside it stay as they are, and the rest of it is pending. */
export function applySelection(
  draft: DraftPlan,
  atoms: readonly Atom[],
  spans: readonly SelectionSpan[],
  keep: readonly string[] = [],
): DraftPlan {
  const chosen = new Set(normalizeSelection(atoms, spans, keep).flatMap((span) => atomsIn(atoms, span)))
  const staying = draft.ranges.filter((range) => atomsIn(atoms, range).every((atom) => chosen.has(atom)))
  for (const atom of staying.flatMap((range) => atomsIn(atoms, range))) chosen.delete(atom)
  return revised(draft, [...staying, ...runsOf([...chosen]).map((span) => rangeOf(atoms, span))])
}

/** Takes a span over from any ranges that it touches. It is split around protected atoms, and each piece is pending or stubbed. */
export function pickSpan(
  draft: DraftPlan,
  atoms: readonly Atom[],
  { stubs, ...span }: Omit<RangeInput, 'summary' | 'topic'>,
): DraftPlan {
  const cleared = keepAtoms(
    draft,
    atoms,
    atomsIn(atoms, span).map(({ ref }) => ref),
  )
  const pieces = normalizeSelection(atoms, [span]).filter(
    (piece) => !stubs || atomsIn(atoms, piece).some((atom) => stubsFor(atom).length > 0),
  )
  if (pieces.length === 0)
    throw new CompactionError(
      'invalid_range',
      'Nothing there is large enough for a stub. Summarise it, or pick more.',
    )
  return addRanges(
    { ...cleared, revision: draft.revision },
    atoms,
    pieces.map((piece) => ({ ...piece, stubs })),
  )
}

export function telemetryOf({ ranges }: DraftPlan): DraftTelemetry {
  return {
    selectedOriginalContentChars: sumOf(ranges, (range) => range.originalContentChars),
    selectedReplacementContentChars: sumOf(ranges, (range) => range.replacementContentChars),
    selectedImageCount: sumOf(ranges, (range) => range.originalImageCount),
    selectedImagePayloadBytes: sumOf(ranges, (range) => range.originalImagePayloadBytes),
    rangeCount: ranges.length,
    pendingSummaryCount: ranges.filter(({ summary }) => summary === '').length,
  }
}

/** Of the whole context, before and after. */
export function sizesOf(
  draft: DraftPlan,
  atoms: readonly Atom[],
): { originalContentChars: number; projectedContentChars: number } {
  const originalContentChars = sumOf(atoms, ({ metrics }) => metrics.contentChars)
  const saved = sumOf(draft.ranges, (range) => range.originalContentChars - range.replacementContentChars)
  return { originalContentChars, projectedContentChars: originalContentChars - saved }
}

export function rangeNamed({ ranges }: DraftPlan, id: string): DraftRange {
  const range = ranges.find((each) => each.id === id)
  if (range) return range
  throw new CompactionError(
    'unknown_id',
    `The plan has no range ${id.slice(0, 40)}. Show the plan for their ids.`,
  )
}

function rangeOf(atoms: readonly Atom[], input: Omit<RangeInput, 'stubs'>, stubs?: Stub[]): Unnamed {
  const inside = atomsIn(atoms, input)
  const fixed = inside.find(isProtected)
  if (fixed) throw protectedError(fixed)
  const [first, last] = [inside[0], inside.at(-1)] as [Atom, Atom]
  const { contentChars, imageCount, imagePayloadBytes } = countsOf(inside)
  const topic = input.topic?.trim() || undefined
  const summary = stubs
    ? `${counted(stubs.length, 'stub')} for large results and arguments`
    : (input.summary?.trim() ?? '')
  return {
    startRef: first.ref,
    endRef: last.ref,
    startIndex: first.index,
    endIndex: last.index,
    topic,
    summary,
    stubs,
    entryIds: inside.flatMap((atom) => atom.entryIds),
    messageKeys: inside.flatMap((atom) => atom.messageKeys),
    originalContentChars: contentChars,
    originalImageCount: imageCount,
    originalImagePayloadBytes: imagePayloadBytes,
    replacementContentChars: stubs
      ? contentChars - sumOf(stubs, ({ savedChars }) => savedChars)
      : charsIn(wrapperOf({ id: numbered('c', 0), topic, summary, contents: contentsOf(inside) })),
    startPreview: first.preview,
    endPreview: last.preview,
  }
}

function revised(draft: DraftPlan, unnamed: readonly Unnamed[]): DraftPlan {
  let { lastRange = 0 } = draft
  const ranges = unnamed
    .toSorted((a, b) => a.startIndex - b.startIndex)
    .map((range) => ({ ...range, id: range.id ?? `d${++lastRange}` }))
  const clash = ranges.findIndex(
    (range, at) => at > 0 && range.startIndex <= (ranges[at - 1] as DraftRange).endIndex,
  )
  if (clash > 0) {
    const both = ranges.slice(clash - 1, clash + 1).map(({ startRef, endRef }) => `${startRef} to ${endRef}`)
    throw new CompactionError('invalid_range', `${both.join(' overlaps ')}. Shorten or remove one of them.`)
  }
  return { ...draft, revision: draft.revision + 1, ranges, lastRange }
}
