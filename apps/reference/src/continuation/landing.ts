import { link, mkdir, readFile, rm, writeFile } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { bytesReader, type JsonObject, type LogFormat, readHead, syncFolder } from '@verbatim/log-format'
import { AppError, messageOf } from '../app-error.js'
import { archiveLogs } from '../archive/archive.js'
import { registrationsOf } from '../catalog/registrations.js'
import { withRegistry } from '../catalog/with-registry.js'
import type { Context } from '../search/freshness.js'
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

/** The new session holds only refs to what it leaves out, so the source is first made safe from its agent's clean-ups. */
export async function land(context: Context, landing: Landing): Promise<Landed> {
  const { source, destination, skipsArchive } = landing
  if (skipsArchive && !context.logs.isInHomes(source.main.file))
    throw new AppError(
      "Nothing was written. The source is outside the agents' homes, so without the archive no ref could find it. Leave out --no-archive.",
    )
  const [failure] = skipsArchive ? [] : (await archiveLogs(context, source.logs)).failures
  if (failure)
    throw new AppError(
      `Nothing was written, since the source cannot be archived (${failure.message}). Mend that, or pass --no-archive.`,
    )
  await createLog(landing)
  const warnings = await noteLineage(context, landing).then(
    () => [],
    (error) => [`The new session is written, but is not in the catalog. ${messageOf(error)}`],
  )
  const { session, logPath, resume } = destination
  return { sessionId: session.sessionId, logPath, resume, warnings }
}

/** The file gets its name only once it is whole and has been read back. A link, unlike a rename, replaces nothing. */
async function createLog({ format, destination: { logPath }, records }: Landing): Promise<void> {
  const bytes = Buffer.concat(records.map((record) => Buffer.from(`${JSON.stringify(record)}\n`)))
  const folder = dirname(logPath)
  const draft = join(folder, `.${basename(logPath)}.draft`)
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 })
    await writeFile(draft, bytes, { flag: 'wx', mode: 0o600, flush: true })
    const written = await readFile(draft)
    if (!written.equals(bytes) || !(await readHead(bytesReader(logPath, written, ''), [format])))
      throw new Error('it does not read back')
    await link(draft, logPath)
    await syncFolder(folder)
  } catch (error) {
    throw new AppError(
      `${logPath} cannot be written (${messageOf(error)}). Nothing was added; check the folder and its disk.`,
    )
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
      inputFilter: { kind: 'custom', meta: { sessionId, ...facts } },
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
