import { atomsIn, previewOf } from '../compaction/atoms.js'
import { checkRange, flagText } from '../compaction/check.js'
import { keepAtoms, pickSpan, rangeNamed, removeRange, sizesOf, updateRange } from '../compaction/draft.js'
import { CompactionError } from '../compaction/errors.js'
import { addFirstDraft } from '../compaction/first-draft.js'
import { groupsOf } from '../compaction/inventory.js'
import type { Atom, DraftPlan, DraftRange } from '../compaction/types.js'

/** A terminal's, or an agent's. Each gives undefined if the person backs out. */
export interface Dialogs {
  /** Gives the place of the chosen option. */
  choose(title: string, options: readonly string[]): Promise<number | undefined>
  edit(title: string, text: string): Promise<string | undefined>
  tell(text: string): void
}

export function savingText(draft: DraftPlan, atoms: readonly Atom[]): string {
  const { originalContentChars: before, projectedContentChars: after } = sizesOf(draft, atoms)
  return `${before} → ${after} characters (${Math.round((100 * (before - after)) / (before || 1))}% saved)`
}

export function rangeText(range: DraftRange): string {
  const { id, startRef, endRef, topic, summary } = range
  const what = summary === '' ? 'NO SUMMARY YET' : previewOf(summary, 40)
  return `${id} ${startRef}-${endRef} ${range.originalContentChars} → ${range.replacementContentChars}: ${topic ? `${previewOf(topic, 20)}: ` : ''}${what}`
}

export function flagLines({ ranges }: DraftPlan, atoms: readonly Atom[]): string[] {
  return ranges.flatMap((range) => checkRange(range, atoms).map((flag) => `${range.id}: ${flagText(flag)}`))
}

/** Lets a person change a plan until they have agreed to commit it, or leave. `onChange` keeps each revision. */
export async function review(
  first: DraftPlan,
  atoms: readonly Atom[],
  dialogs: Dialogs,
  onChange?: (draft: DraftPlan) => void,
): Promise<DraftPlan | undefined> {
  for (let draft = first; ;) {
    const actions = ['Accept this plan', 'Summarise some turns', 'Stub old results and arguments']
    const choice = await dialogs.choose(`Revision ${draft.revision}: ${savingText(draft, atoms)}`, [
      ...actions,
      ...draft.ranges.map(rangeText),
    ])
    const isLeaving = choice === undefined
    const pending = draft.ranges.find(({ summary }) => summary === '')
    if (
      isLeaving &&
      (draft === first || onChange || (await agrees(dialogs, 'Leave, and lose your changes?')))
    )
      return undefined
    if (choice === 0 && !pending) {
      const flags = flagLines(draft, atoms)
      if (flags.length > 0) dialogs.tell(flags.map((flag) => `Check ${flag}`).join('\n'))
      if (await agrees(dialogs, `Commit it? ${savingText(draft, atoms)}`)) return draft
    }
    if (isLeaving || (choice === 0 && !pending)) continue
    try {
      const range = choice === 0 ? pending : draft.ranges[choice - actions.length]
      const changed = range
        ? await editRange(draft, atoms, range.id, dialogs)
        : choice === 1
          ? await summariseTurns(draft, atoms, dialogs)
          : addFirstDraft(draft, atoms)
      if (changed) onChange?.(changed)
      draft = changed ?? draft
    } catch (error) {
      if (!(error instanceof CompactionError)) throw error
      dialogs.tell(error.message)
    }
  }
}

async function agrees(dialogs: Dialogs, question: string): Promise<boolean> {
  return (await dialogs.choose(question, ['No, go back', 'Yes'])) === 1
}

async function editRange(
  draft: DraftPlan,
  atoms: readonly Atom[],
  id: string,
  dialogs: Dialogs,
): Promise<DraftPlan | undefined> {
  const range = rangeNamed(draft, id)
  const flags = checkRange(range, atoms).map((flag) => `Check: ${flagText(flag)}`)
  dialogs.tell(
    [`From: ${range.startPreview}`, `To:   ${range.endPreview}`, range.summary, ...flags]
      .filter(Boolean)
      .join('\n'),
  )
  const actions = [
    'Keep one of its messages or calls',
    range.stubs ? 'Write a summary in place of the stubs' : 'Edit the summary',
    'Edit the topic',
    'Remove the range',
  ]
  switch (await dialogs.choose(rangeText(range), actions)) {
    case 0: {
      const inside = atomsIn(atoms, range)
      const kept = inside[(await dialogs.choose('Keep which as it is?', inside.map(atomText))) ?? -1]
      return kept && keepAtoms(draft, atoms, [kept.ref])
    }
    case 1: {
      const summary = await dialogs.edit('Summary', range.stubs ? '' : range.summary)
      return summary?.trim() ? updateRange(draft, atoms, id, { summary }) : undefined
    }
    case 2: {
      const topic = await dialogs.edit('Topic', range.topic ?? '')
      return topic === undefined ? undefined : updateRange(draft, atoms, id, { topic })
    }
    case 3:
      return removeRange(draft, id)
    default:
      return undefined
  }
}

async function summariseTurns(
  draft: DraftPlan,
  atoms: readonly Atom[],
  dialogs: Dialogs,
): Promise<DraftPlan | undefined> {
  const turns = groupsOf(atoms)
  const labels = turns.map((turn) => atomText(turn[0] as Atom))
  const from = await dialogs.choose('From which turn?', labels)
  const more =
    from === undefined ? undefined : await dialogs.choose('To the end of which?', labels.slice(from))
  if (from === undefined || more === undefined) return undefined
  const inside = turns.slice(from, from + more + 1).flat()
  const span = { startRef: inside[0]?.ref ?? '', endRef: inside.at(-1)?.ref ?? '' }
  const picked = pickSpan(draft, atoms, span)
  const added = picked.ranges.find(({ startIndex }) => startIndex >= (inside[0]?.index ?? 0))
  const summary = await dialogs.edit(`Summary of ${added?.startRef} to ${added?.endRef}`, '')
  return added && summary?.trim() ? updateRange(picked, atoms, added.id, { summary }) : undefined
}

function atomText({ ref, metrics, preview }: Atom): string {
  return `${ref} ${metrics.contentChars}: ${previewOf(preview, 55)}`
}
