import * as z from 'zod'
import { AppError } from '../app-error.js'
import { addRanges, keepAtoms, removeRange, updateRange } from '../compaction/draft.js'
import { addFirstDraft } from '../compaction/first-draft.js'
import { inventory, locate } from '../compaction/inventory.js'
import { flagLines, rangeText, savingText } from '../compaction/review.js'
import type { PlanningLock } from '../compaction/transaction.js'
import type { Atom, DraftPlan } from '../compaction/types.js'
import { toolInput } from '../mcp/inputs.js'
import { readEvidence } from '../mcp/read-tool.js'
import { callText } from '../mcp/reply.js'
import { searchEvidence } from '../mcp/search-tool.js'
import { inProcess } from '../search/freshness.js'
import type { Grant } from '../search/grant.js'
import { sessionsGrant } from '../search/local-grant.js'
import { placeOfRef } from '../search/refs.js'
import type { Pi, PiContext } from './host.js'
import { atomsAtAnchor, logPathOf, openPlanning, restore, store } from './session-state.js'

export const TOOL = 'verbatim_context'
const LISTED_RANGES = 40

/** Flat, since some providers refuse a union at a schema's root. */
const contextInput = toolInput({
  action: z.enum(['search', 'read', 'inspect', 'locate', 'show', 'stub', 'add', 'update', 'remove', 'keep']),
  query: z.string().optional().describe('search, locate: text as it appeared.'),
  block: z.string().optional().describe('search: only inside this compacted block, such as c0001.'),
  ref: z
    .string()
    .optional()
    .describe('read: a v1… ref. locate, keep: an atom such as a0007. update, remove: a range such as d1.'),
  each: z.boolean().optional().describe('search: list matches that look the same one by one.'),
  offset: z.int().min(0).optional().describe('read: in bytes.'),
  cursor: z.string().optional().describe('search, inspect: from the last reply.'),
  toolName: z.string().optional().describe('locate: only calls of this tool.'),
  startRef: z.string().optional().describe('add: the first atom.'),
  endRef: z.string().optional().describe('add: the last atom.'),
  summary: z.string().optional().describe('add, update: every fact that can still matter.'),
  topic: z.string().optional(),
})
type ToolInput = z.infer<typeof contextInput>

export function registerTool(pi: Pi, lock: PlanningLock): void {
  pi.registerTool({
    name: TOOL,
    label: 'Verbatim',
    description:
      "search and read give back this session's exact earlier text, also what was compacted or cut. Once the person has started a compaction: inspect lists turns and sizes, locate finds atoms, stub drafts stubs for old large results, and add, update, remove, keep and show edit the plan. Only the person can commit it.",
    parameters: z.toJSONSchema(contextInput, { target: 'openapi-3.0', io: 'input' }),
    async execute(_id, given, signal, _onUpdate, context) {
      const input = contextInput.parse(given)
      const content =
        input.action === 'search' || input.action === 'read'
          ? await recall(context, input, signal)
          : [{ type: 'text', text: (await plan(pi, context, input, lock)).toWellFormed() }]
      return { content, details: undefined }
    },
  })
}

function recall(piContext: PiContext, input: ToolInput, signal: AbortSignal | undefined): Promise<unknown> {
  const { action, query, block, ref = '', offset, cursor, each } = input
  if (action === 'search' && !query) throw new AppError('Give the text to find as query.')
  const refs = block
    ? restore(piContext).state?.blocks.find(({ id }) => id === block)?.contents.refs
    : undefined
  if (block && !refs)
    throw new AppError(`There is no block ${block}. Leave it out to search the whole session.`)
  const inBlock = refs && new Set(refs.map(placeOfRef))
  return inProcess(async (context) => {
    const session = await sessionsGrant(context, { session: logPathOf(piContext) })
    const grant: Grant = {
      ...session,
      callText: (tool, args) =>
        callText(
          TOOL,
          tool === 'read_evidence' ? { action: 'read', ...args } : { action: 'search', block, ...args },
        ),
      async *search(...request) {
        for await (const hit of session.search(...request))
          if (inBlock?.has(placeOfRef(hit.match.ref)) ?? true) yield hit
      },
    }
    const reply =
      action === 'read'
        ? await readEvidence(grant, { ref, offset })
        : await searchEvidence(
            grant,
            { query: query ?? '', cursor, each },
            undefined,
            new AbortController().signal,
          )
    return reply.content
  }, signal)
}

async function plan(pi: Pi, context: PiContext, input: ToolInput, lock: PlanningLock): Promise<string> {
  const atoms = await atomsAtAnchor(context, openPlanning(context))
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

function edited(draft: DraftPlan, atoms: readonly Atom[], input: ToolInput): DraftPlan {
  const { action, ref = '', startRef = '', endRef = startRef, summary, topic } = input
  if (action === 'stub') return addFirstDraft(draft, atoms)
  if (action === 'add') return addRanges(draft, atoms, [{ startRef, endRef, summary, topic }])
  if (action === 'update') return updateRange(draft, atoms, ref, { summary, topic })
  return action === 'keep' ? keepAtoms(draft, atoms, [ref]) : removeRange(draft, ref)
}
