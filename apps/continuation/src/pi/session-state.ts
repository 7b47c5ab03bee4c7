import { asObject } from '@verbatim/log-format'
import { AppError } from '@verbatim/retention/errors'
import { withLogsOf } from '@verbatim/retention/machine'
import { buildAtoms } from '../compaction/atoms.js'
import { keyed } from '../compaction/messages.js'
import { projectRefs } from '../compaction/projection.js'
import type { Planning } from '../compaction/transaction.js'
import type { Atom, CompressionState, MessageRef } from '../compaction/types.js'
import { readContext } from '../review/log-context.js'
import { Branch } from '../source/branch.js'
import { sourceSessionOf } from '../source/source.js'
import type { ExtensionHost } from './host.js'
import type { Pi, PiContext } from './pi-api.js'

const ENTRY_TYPE = 'verbatim-compaction'

/**
 * The data of a `custom` entry. On a branch, the last `state` holds the blocks, and a `planning` after it is open.
 * An `anchor` marks where planning began.
 */
type Stored = { version: 1 } & (
  | { kind: 'anchor' }
  | { kind: 'planning'; planning: Planning }
  | { kind: 'state'; state?: CompressionState }
)
type WithoutVersion<Each> = Each extends unknown ? Omit<Each, 'version'> : never

export function store(pi: Pi, data: WithoutVersion<Stored>): void {
  pi.appendEntry(ENTRY_TYPE, { version: 1, ...data })
}

/** The state is read from the branch each time, so a reload or a move in the tree needs no care. */
export function restore({ sessionManager }: PiContext): { state?: CompressionState; planning?: Planning } {
  let planning: Planning | undefined
  for (const { customType, data } of sessionManager.getBranch().toReversed()) {
    if (customType !== ENTRY_TYPE) continue
    const stored = asObject(data) as Stored
    if (stored.version !== 1)
      throw new AppError('This session was compacted by a later Verbatim. Upgrade to apply its blocks.')
    if (stored.kind === 'state') return { state: stored.state, planning }
    if (stored.kind === 'planning') planning ??= stored.planning
  }
  return { planning }
}

export function openPlanning(context: PiContext): Planning {
  const { planning } = restore(context)
  if (planning) return planning
  throw new AppError('No compaction is open. Only the person can start one, with /verbatim start.')
}

export function logPathOf({ sessionManager }: PiContext): string {
  const path = sessionManager.getSessionFile()
  if (path) return path
  throw new AppError(
    'This session is not saved to a file, so nothing could be recalled from it. Start pi without --no-session.',
  )
}

/** The context as it stood at the anchor, with earlier blocks in place, and with the refs that the log gives. */
export async function atomsAtAnchor(
  host: ExtensionHost,
  context: PiContext,
  { transaction }: Planning,
): Promise<Atom[]> {
  const { entries } = context.sessionManager.buildSessionProjection()
  const anchor = entries.findIndex(({ sourceEntry }) => sourceEntry.id === transaction.anchorEntryId)
  if (anchor < 0)
    throw new AppError(
      'pi has compacted the session since planning began. Run /verbatim abort, and start again.',
    )
  const sent = entries
    .slice(0, anchor)
    .flatMap(({ sourceEntry, messages }) =>
      messages.filter(({ role }) => role !== 'system').map((message) => ({ message, sourceEntry })),
    )
  const logged = await withLogsOf(await host.machine(), async (logs) =>
    readContext(await Branch.of(await sourceSessionOf(logs, logPathOf(context)))),
  )
  const byEntry = new Map(
    logged.messages.flatMap((ref) =>
      (logged.recordsOf.get(ref.key) ?? []).map(({ record }) => [record.id, ref] as const),
    ),
  )
  const refs = keyed(sent.map(({ message }) => message)).map((ref, at): MessageRef => {
    const id = sent[at]?.sourceEntry.id
    const { textRefs, callRefs } = byEntry.get(id) ?? {}
    return { ...ref, entryId: id, textRefs, callRefs }
  })
  return buildAtoms(projectRefs(refs, restore(context).state).messages)
}
