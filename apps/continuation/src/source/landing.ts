import { link, mkdir, readFile, rm, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { bytesReader, type JsonObject, type LogFormat, readHead, syncFolder } from '@verbatim/log-format'
import { AppError, messageOf } from '../app-error.js'
import { archiveUnder } from '../archive/archive.js'
import { registrationsOf } from '../catalog/registrations.js'
import { withRegistry } from '../catalog/with-registry.js'
import type { Context } from '../search/freshness.js'
import type { Logs } from '../sessions/logs.js'
import { isWithin, rememberFolder } from '../sessions/remembered-folders.js'
import { type StoreLock, withStoreLock } from '../sessions/stored-files.js'
import { type Destination, logFolderOf } from './destination.js'
import { draftPathOf, draftsIn } from './drafts.js'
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
export function land(context: Context, landing: Landing): Promise<Landed> {
  const { logs } = context
  async function landUnder(lock: StoreLock): Promise<Landed> {
    await secureSource(lock, context, landing)
    await makeFolder(landing)
    // Before the draft is written, so that an erasure finds the draft if this process is killed.
    const warnings = await warningOf(rememberDestination(logs, landing), 'its folder is not remembered')
    lock.confirm()
    await createLog(landing)
    warnings.push(...(await warningOf(noteLineage(context, landing), 'is not in the catalog')))
    const { session, logPath, resume } = landing.destination
    return { sessionId: session.sessionId, logPath, resume, warnings }
  }
  return withStoreLock(logs.places, landUnder, { evenIfUnwritable: true })
}

async function secureSource(
  lock: StoreLock,
  context: Context,
  { source, skipsArchive }: Landing,
): Promise<void> {
  const { logs } = context
  await logs.heedTombstones()
  for (const log of source.logs) {
    if (await logs.isErased(log))
      throw new AppError(
        `Nothing was written. ${logs.tombstones.errorFor(log.summary.session.sessionId).message}`,
      )
  }
  if (skipsArchive && !logs.isInHomes(source.main.file))
    throw new AppError(
      "Nothing was written. The source is outside the agents' homes, so without the archive no ref could find it. Leave out --no-archive.",
    )
  const [failure] = skipsArchive ? [] : (await archiveUnder(lock, context, source.logs)).failures
  if (failure)
    throw new AppError(
      `Nothing was written, since the source cannot be archived (${failure.message}). Mend that, or pass --no-archive.`,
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

/** A home that the config file names is looked in for just as long as the file names it. */
async function rememberDestination(logs: Logs, { format, destination }: Landing): Promise<void> {
  const folder = logFolderOf(format, destination)
  const isConfigured = logs.config.homes.some((home) => isWithin(folder, home))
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

function noteLineage(
  { logs }: Context,
  { kind, source, format, destination, facts }: Landing,
): Promise<void> {
  const { sessionId, startedAt } = destination.session
  const from = source.main.summary.session.sessionId
  const summary = logs.index.logs.summary(source.main.file.path) ?? source.main.summary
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
