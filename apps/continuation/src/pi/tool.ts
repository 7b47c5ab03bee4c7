import * as z from 'zod'
import { addRanges, keepAtoms, removeRange, updateRange } from '../compaction/draft.js'
import { addFirstDraft } from '../compaction/first-draft.js'
import { inventory, locate } from '../compaction/inventory.js'
import type { PlanningLock } from '../compaction/transaction.js'
import type { Atom, DraftPlan } from '../compaction/types.js'
import { flagLines, rangeText, savingText } from '../review/review.js'
import type { ExtensionHost } from './host.js'
import type { Pi, PiContext } from './pi-api.js'
import { recall } from './recall.js'
import { atomsAtAnchor, openPlanning, store } from './session-state.js'
import { type ContextInput, contextInput, TOOL } from './tool-input.js'

const LISTED_RANGES = 40

export function registerTool(pi: Pi, host: ExtensionHost, lock: PlanningLock): void {
  pi.registerTool({
    name: TOOL,
    label: 'Verbatim',
    description:
      "search and read give back this session's exact earlier text, also what was compacted or cut. Once the person has started a compaction: inspect lists turns and sizes, locate finds atoms, stub drafts stubs for old large results, and add, update, remove, keep and show edit the plan. Only the person can commit it.",
    parameters: z.toJSONSchema(contextInput, { target: 'openapi-3.0', io: 'input' }),
    async execute(_id, given, signal, _onUpdate, context) {
      const input = contextInput.parse(given)
      const text =
        input.action === 'search' || input.action === 'read'
          ? await recall(await host.machine(), context, input, signal)
          : await plan(pi, host, context, input, lock)
      return { content: [{ type: 'text', text: text.toWellFormed() }], details: undefined }
    },
  })
}

async function plan(
  pi: Pi,
  host: ExtensionHost,
  context: PiContext,
  input: ContextInput,
  lock: PlanningLock,
): Promise<string> {
  const atoms = await atomsAtAnchor(host, context, openPlanning(context))
  // Read again after the wait, since pi runs a reply's calls side by side.
  const planning = openPlanning(context)
  const { action, ref, query: pattern, toolName, cursor } = input
  if (action === 'inspect') return JSON.stringify(inventory(atoms, planning.transaction, { cursor }))
  if (action === 'locate') return JSON.stringify(locate(atoms, { ref, pattern, toolName }))
  let { draft } = planning
  if (action !== 'show') {
    lock.acquire('agent')
    draft = edited(draft, atoms, input)
    store(pi, { kind: 'planning', planning: { ...planning, draft } })
  }
  const changed =
    action === 'show'
      ? draft.ranges
      : draft.ranges.filter(
          (range) => !planning.draft.ranges.some((old) => JSON.stringify(old) === JSON.stringify(range)),
        )
  return [
    `Revision ${draft.revision}, ${draft.ranges.length} ranges: ${savingText(draft, atoms)}`,
    ...changed.slice(0, LISTED_RANGES).map(rangeText),
    ...flagLines({ ...draft, ranges: changed }, atoms),
    'When the plan is ready, ask the person to run /verbatim review.',
  ].join('\n')
}

function edited(draft: DraftPlan, atoms: readonly Atom[], input: ContextInput): DraftPlan {
  const { action, ref = '', startRef = '', endRef = startRef, summary, topic } = input
  if (action === 'stub') return addFirstDraft(draft, atoms)
  if (action === 'add') return addRanges(draft, atoms, [{ startRef, endRef, summary, topic }])
  if (action === 'update') return updateRange(draft, atoms, ref, { summary, topic })
  return action === 'keep' ? keepAtoms(draft, atoms, [ref]) : removeRange(draft, ref)
}
