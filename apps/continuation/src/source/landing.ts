import { link, mkdir, readFile, rm, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { bytesReader, type JsonObject, type LogFormat, readHead, syncFolder } from '@verbatim/log-format'
import { archiveUnder } from '@verbatim/retention/archive'
import { AppError, messageOf } from '@verbatim/retention/errors'
import {
  draftPathOf,
  draftsIn,
  folderAround,
  foldersOf,
  isErased,
  isInFolders,
  type Logs,
} from '@verbatim/retention/machine'
import { registrationsOf, withRegistry } from '@verbatim/retention/registry'
import { isWithin, rememberFolder, type StoreLock, withStoreLock } from '@verbatim/retention/store'
import type { Destination } from './destination.js'
import type { SourceSession } from './source.js'

export interface Landing {
  readonly kind: 'handoff' | 'compaction'
  readonly source: SourceSession
  readonly format: LogFormat
  readonly destination: Destination
  readonly records: readonly JsonObject[]
  /** Counts for the catalog. */
  readonly facts: Readonly<Record<string, number>>
  /** Leave the source out of the archive. Its refs then last only as long as its agent keeps the log. */
  readonly skipsArchive?: boolean
}

export interface Landed {
  readonly sessionId: string
  readonly logPath: string
  readonly resume: string | null
  readonly warnings: readonly string[]
}

/**
 * The new session holds only refs to what it leaves out, so the source is first made safe from its agent's clean-ups.
 * All of it happens under the lock: a prune then either sees the new session, or has ended before the source is checked.
 */
export function land(logs: Logs, landing: Landing): Promise<Landed> {
  async function landUnder(lock: StoreLock): Promise<Landed> {
    await secureSource(lock, logs, landing)
    await makeFolder(landing)
    // Before the draft is written, so that an erasure finds the draft if this process is killed.
    const warnings = await warningOf(rememberDestination(logs, landing), 'its folder is not remembered')
    lock.confirm()
    await createLog(landing)
    warnings.push(...(await warningOf(noteLineage(logs, landing), 'is not in the catalog')))
    const { session, logPath, resume } = landing.destination
    return { sessionId: session.sessionId, logPath, resume, warnings }
  }
  return withStoreLock(logs.places, landUnder, { evenIfUnwritable: true })
}

async function secureSource(lock: StoreLock, logs: Logs, { source, skipsArchive }: Landing): Promise<void> {
  logs.tombstones.refresh()
  for (const log of source.logs) {
    if (await isErased(logs, log))
      throw new AppError(
        `Nothing was written. ${logs.tombstones.errorFor(log.summary.session.sessionId).message}`,
      )
  }
  if (skipsArchive && !isInFolders(source.main.file, foldersOf(logs)))
    throw new AppError(
      "Nothing was written. The source is outside the agents' homes, so it must be archived for any ref to find it.",
      { code: 'archive_needed' },
    )
  const [failure] = skipsArchive ? [] : (await archiveUnder(lock, logs, source.logs)).failures
  if (failure)
    throw new AppError(
      `Nothing was written, since the source cannot be archived (${failure.message}). Mend that first.`,
      { code: 'archive_failed' },
    )
}

async function warningOf(step: Promise<void>, outcome: string): Promise<string[]> {
  try {
    await step
    return []
  } catch (error) {
    return [`The new session is written, but ${outcome}. ${messageOf(error)}`]
  }
}

/**
 * Remembers the folder in which to look for the new log, and for any that its agent forks from it. A home that the
 * config file names is not remembered, so that it is searched for just as long as the file names it.
 */
async function rememberDestination(logs: Logs, { format, destination }: Landing): Promise<void> {
  const folder = folderAround(format, destination.home, destination.logPath) ?? dirname(destination.logPath)
  const isConfigured = logs.configuredHomes.some((home) => isWithin(folder, home))
  if (!isConfigured) await rememberFolder(logs.places, folder)
}

async function makeFolder({ destination: { logPath } }: Landing): Promise<void> {
  await mkdir(dirname(logPath), { recursive: true, mode: 0o700 }).catch((error) => {
    throw unwritable(logPath, error)
  })
}

function unwritable(logPath: string, cause: unknown): AppError {
  return new AppError(
    `${logPath} cannot be written (${messageOf(cause)}). Nothing was added; check the folder and its disk.`,
  )
}

/** The file gets its name only once it is whole and has been read back. A link, unlike a rename, replaces nothing. */
async function createLog({ format, destination: { logPath }, records }: Landing): Promise<void> {
  const bytes = Buffer.concat(records.map((record) => Buffer.from(`${JSON.stringify(record)}\n`)))
  const folder = dirname(logPath)
  const draft = draftPathOf(logPath)
  try {
    for (const abandoned of draftsIn([folder])) await rm(abandoned, { force: true })
    await writeFile(draft, bytes, { flag: 'wx', mode: 0o600, flush: true })
    const written = await readFile(draft)
    if (!written.equals(bytes) || !(await readHead(bytesReader(logPath, written, ''), [format])))
      throw new Error('it does not read back')
    await link(draft, logPath)
    await syncFolder(folder)
  } catch (error) {
    throw unwritable(logPath, error)
  } finally {
    await rm(draft, { force: true }).catch(() => {})
  }
}

function noteLineage(logs: Logs, { kind, source, format, destination, facts }: Landing): Promise<void> {
  const { sessionId, startedAt } = destination.session
  const from = source.main.summary.session.sessionId
  const summary = logs.index.summaryOf(source.main.file.name) ?? source.main.summary
  return withRegistry(logs.places, async (registry) => {
    await registry.register([
      ...registrationsOf([{ ...source.main, summary }]),
      { sessionId, agent: format.name, startedAt, updatedAt: startedAt, isOpen: false },
    ])
    await registry.store.appendHandoff(from, {
      fromAgentId: source.format.name,
      toAgentId: format.name,
      stepNumber: (await registry.store.listHandoffs(from)).length,
      at: new Date().toISOString(),
      reason: kind,
      inputFilter: { kind: 'custom', meta: { sessionId, logPath: destination.logPath, ...facts } },
      secretsInheritance: kind === 'handoff' ? 'isolated' : undefined,
    })
    await registry.record([
      {
        sessionId: from,
        action: kind === 'handoff' ? 'handed-off' : 'compacted',
        metadata: { to: sessionId },
      },
    ])
  })
}
