import { existsSync } from 'node:fs'
import { basename, dirname, join, sep, win32 } from 'node:path'
import { COMPRESSED, fileSource, plainPathOf } from '@verbatim/log-format'
import { homeAround, homesOf, usualHomeOf } from '../machine/homes.js'
import { isUniqueId } from '../store/tombstones.js'
import type { Erasing } from './erasing.js'
import { idOf, indexFor, type ListedLog } from './inventory.js'
import { type Targets, upToDate } from './targets.js'

export interface FilesOfLog {
  /** The log in both its forms, and the folder beside it that is the session's alone. */
  readonly own: readonly string[]
  /** Side files in a folder that other sessions use too. A fork may name the same ones. */
  readonly loose: readonly string[]
}

export async function filesOf(logs: Erasing, log: ListedLog): Promise<FilesOfLog> {
  const { file, summary } = log
  const path = file.realPath ?? file.name
  const plain = plainPathOf(path)
  const forms = [plain, plain + COMPRESSED].filter((form) => existsSync(form))
  const sideFolder = logs.index.formatOf(summary)?.sideFolder?.(plain)
  if (sideFolder === undefined) return { own: forms, loose: [] }
  // A folder beside the log is the session's only if it bears its id, and that is too long to be a person's word.
  const ownFolder = join(dirname(plain), summary.session.sessionId)
  const isOwnFolder = sideFolder.startsWith(ownFolder + sep) && isUniqueId(basename(ownFolder))
  if (isOwnFolder && basename(plain) === `${basename(ownFolder)}.jsonl`)
    return { own: [...forms, ownFolder], loose: [] }

  const index = indexFor(logs, log)
  await upToDate(index, [log], [])
  // Only plain files that were found as side files, and no link leads to: the names come from the log.
  const found = fileSource(path).sideFiles?.(() => sideFolder)
  const names = index
    .sideFilesOf(file.name)
    .flatMap(({ name }) => [name, `${name}.manifest`])
    .filter((name) => found?.version?.(name))
  return { own: forms, loose: names.map((name) => join(found?.folder ?? '', win32.basename(name))) }
}

/** The agents' own stores, other than logs and side files, that exist and may hold text of these sessions. */
export function otherStoresOf(logs: Erasing, { families, inventory }: Targets): string[] {
  const homes = homesOf(logs)
  const originalPaths = new Map(
    inventory.copies.map(({ logKey, copy }) => [logKey, copy?.record.originalPath]),
  )
  const agentOf = new Map(inventory.registered.map(({ id, agentId }) => [id, agentId]))
  for (const { sessionId, agent } of logs.tombstones.all) if (agent) agentOf.set(sessionId, agent)
  const stores = new Set<string>()
  function add(agent: string | undefined, sessionId: string, logPath: string | undefined): void {
    const format = logs.formats.find(({ name }) => name === agent)
    if (!format?.otherStores || !format.agent) return
    // Where the log was is not always known, and then any home may be the session's.
    const candidates = logPath ? [homeAround(logs, format, logPath)] : [usualHomeOf(logs, format), ...homes]
    for (const home of candidates)
      for (const path of format.otherStores(sessionId, home, logs.env)) stores.add(path)
  }
  for (const family of families) {
    if (family.logs.length === 0) add(agentOf.get(family.root), family.root, undefined)
    for (const log of family.logs)
      add(log.summary.format, idOf(log), log.file.isCopy ? originalPaths.get(log.summary.key) : log.file.name)
  }
  return [...stores].filter((path) => existsSync(path))
}
