import { existsSync } from 'node:fs'
import { basename, dirname, join, sep, win32 } from 'node:path'
import { fileSource } from '@verbatim/log-format'
import { createMatcher, parseQuery } from '@verbatim/matcher'
import { Search } from '@verbatim/session-evidence/engine'
import { Copy } from '../archive/copy.js'
import { copiesIn } from '../archive/layout.js'
import { inRegistry } from '../catalog/with-registry.js'
import { type Context, indexed, queueLogs } from '../search/freshness.js'
import { mayMatch } from '../search/log-search.js'
import { lineAt } from '../search/read-part.js'
import { COMPRESSED } from '../sessions/discover.js'
import type { Logs } from '../sessions/logs.js'
import type { ScopedLog } from '../sessions/scope.js'
import type { StoredTarget } from '../tenants/stored-erasure.js'
import type { Targets } from './targets.js'
import type { Tombstone } from './tombstones.js'

/** What goes, and what remains. */
export interface Receipt {
  readonly sessions: readonly string[]
  readonly erased: {
    /** Logs whose signatures and spills leave the index. */
    readonly indexedLogs: number
    readonly archivedCopies: number
    readonly archivedBytes: number
    /** In buckets: their objects in every version, their rows, and their part of the project's index. */
    readonly uploads: readonly StoredTarget[]
    readonly nativeLogs: readonly string[]
    readonly agentLogs: readonly string[]
  }
  readonly remains: {
    readonly agentLogs: readonly string[]
    /** Other sessions, which hold some of the same text. */
    readonly forks: readonly string[]
    readonly handoffs: readonly string[]
  }
}

export interface ErasurePlan {
  readonly receipt: Receipt
  readonly tombstones: readonly Tombstone[]
  /** Files and folders to delete, beside the archived copies. */
  readonly paths: readonly string[]
}

/** An id this long is random. */
const UNIQUE_ID_CHARS = 20

export async function planErasure(
  context: Context,
  targets: Targets,
  uploads: readonly StoredTarget[],
  deletesLogs: boolean,
): Promise<ErasurePlan> {
  const { logs } = context
  const { archive, nativeLogs } = logs.places
  const tombstones = targets.families.flatMap(({ root, logs: own }) =>
    [...new Set([root, ...own.map(idOf)])].map((id): Tombstone => {
      const ofId = own.filter((log) => idOf(log) === id)
      return [
        id,
        root,
        [...new Set(ofId.map(({ summary }) => summary.key))],
        ofId.map(({ file }) => file.version),
      ]
    }),
  )
  const ids = new Set(tombstones.map(([id]) => id))
  const all = targets.families.flatMap((family) => family.logs)
  const originals = all.filter(({ file }) => !file.isCopy)
  const isOwn = ({ file }: ScopedLog): boolean => file.path.startsWith(nativeLogs + sep)
  const agentLogs = originals.filter((log) => !isOwn(log)).map(({ file }) => file.path)
  const copies = archivedCopiesOf(archive, tombstones)
  const forks = await forksOf(context, targets, ids)
  const handoffs = ((await inRegistry(logs.places, (registry) => registry.handoffs())) ?? []).flatMap(
    ({ sessionId, inputFilter }) => (ids.has(sessionId) ? String(inputFilter?.meta?.sessionId) : []),
  )
  const paths: string[] = []
  for (const log of originals)
    if (deletesLogs || isOwn(log)) paths.push(...(await filesOf(logs, log, forks.length > 0)))
  return {
    tombstones,
    paths,
    receipt: {
      sessions: [...new Set([...ids, ...uploads.flatMap(({ sessionIds }) => sessionIds)])],
      erased: {
        uploads,
        indexedLogs: all.filter(({ summary }) => summary.indexedBytes > 0).length,
        archivedCopies: copies.length,
        archivedBytes: copies.reduce((sum, copy) => sum + (Copy.open(copy)?.bytes ?? 0), 0),
        nativeLogs: originals.filter(isOwn).map(({ file }) => file.path),
        agentLogs: deletesLogs ? agentLogs : [],
      },
      remains: {
        agentLogs: deletesLogs ? [] : agentLogs,
        forks,
        handoffs: handoffs.filter((id) => !ids.has(id)),
      },
    },
  }
}

/** Also by the session that a copy records, which finds one whose log has been damaged. */
export function archivedCopiesOf(archive: string, tombstones: readonly Tombstone[]): string[] {
  const ids = new Set<string | undefined>(tombstones.map(([id]) => id))
  const keys = new Set(tombstones.flatMap((tombstone) => tombstone[2]))
  return [...copiesIn(archive)].flatMap(([key, names]) =>
    names
      .map((name) => join(archive, name))
      .filter((copy) => keys.has(key) || ids.has(Copy.open(copy)?.record.sessionId)),
  )
}

function idOf({ summary }: ScopedLog): string {
  return summary.session.sessionId
}

/** The log, in both its forms, and its side files; but not those that it may share with a fork. */
async function filesOf(logs: Logs, { file, summary }: ScopedLog, hasForks: boolean): Promise<string[]> {
  const path = file.realPath ?? file.path
  const plain = join(dirname(path), basename(path, COMPRESSED))
  const forms = [plain, plain + COMPRESSED].filter((form) => existsSync(form))
  const sideFolder = logs.formatOf(summary)?.sideFolder?.(plain)
  // A folder beside the log is the session's only if it bears its id, and that is too long to be a person's word.
  const ownFolder = join(dirname(plain), summary.session.sessionId)
  const isOwnFolder = sideFolder?.startsWith(ownFolder + sep) && basename(ownFolder).length >= UNIQUE_ID_CHARS
  if (isOwnFolder && basename(plain) === `${basename(ownFolder)}.jsonl`) return [...forms, ownFolder]
  const sides = hasForks ? [] : ((await logs.indexNow(file))?.more?.sideFiles ?? [])
  // Only plain files that were found as side files, and no link leads to: the names come from the log.
  const found = fileSource(path).sideFiles?.(() => sideFolder as string)
  const names = sides.flatMap(([name]) => [name, `${name}.manifest`]).filter((name) => found?.version?.(name))
  return [...forms, ...names.map((name) => join(found?.folder ?? '', win32.basename(name)))]
}

async function forksOf(
  context: Context,
  { families, known }: Targets,
  ids: ReadonlySet<string>,
): Promise<string[]> {
  const names = new Set([
    ...ids,
    ...families.flatMap((family) => family.logs.map(({ file }) => basename(file.path))),
  ])
  const others = known.filter((log) => !ids.has(idOf(log)))
  const declared = others.filter(({ summary: { session } }) =>
    names.has(basename(session.forkedFrom ?? session.historyBase?.logId ?? '')),
  )
  const [only] = families.length === 1 ? families : []
  const main = only?.logs.find(({ summary }) => summary.session.parentSessionId === undefined)
  return [...new Set([...declared, ...(main ? await sharersOf(context, main, others) : [])].map(idOf))]
}

/** A fork that declares no parent is known by the turn that it starts with. */
async function sharersOf(
  context: Context,
  main: ScopedLog,
  others: readonly ScopedLog[],
): Promise<ScopedLog[]> {
  const { logs } = context
  const firstTurnOf = ({ file }: ScopedLog): Promise<string | undefined> =>
    logs
      .open(file, async (log) => (await lineAt(log, log.entry.promptSeq ?? 1))?.line.turnId)
      .catch(() => undefined)
  const turnId = await firstTurnOf(main)
  if (turnId === undefined || turnId.length < UNIQUE_ID_CHARS) return []
  const search = new Search(createMatcher(parseQuery({})), { turnId }, 'oldest')
  const siblings = others.filter(
    ({ summary }) =>
      summary.format === main.summary.format && summary.session.cwd === main.summary.session.cwd,
  )
  const sharers: ScopedLog[] = []
  for (const log of await queueLogs(context, siblings, [])) {
    const summary = log.fresh ?? (await indexed(context, log, []))
    if (summary && (await mayMatch(logs, summary, search)) && (await firstTurnOf(log)) === turnId)
      sharers.push(log)
  }
  return sharers
}
