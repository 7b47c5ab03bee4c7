import { mkdirSync, renameSync, rmSync } from 'node:fs'
import { basename, join } from 'node:path'
import { type ByteReader, syncFolder } from '@verbatim/log-format'
import type { HeldLog, LogFile, Problem } from '@verbatim/text-evidence'
import { registrationsOf } from '../catalog/registrations.js'
import { withRegistry } from '../catalog/with-registry.js'
import { Copy } from '../copies/copy.js'
import type { KeptLog } from '../copies/kept-file.js'
import {
  copiesIn,
  draftFolderOf,
  generationOf,
  logFolderOf,
  logPathOf,
  type Originals,
  originalsFileOf,
  readOriginals,
  sideFolderOf,
} from '../copies/layout.js'
import { messageOf } from '../errors.js'
import { isErased } from '../machine/erased.js'
import { rememberFoldersOf } from '../machine/homes.js'
import type { Logs } from '../machine/machine.js'
import { type StoreLock, withStoreLock, writeStored } from '../store/stored-files.js'
import { forSideFiles, logNameOf, unreadableSideFiles } from './side-files.js'

export interface ArchiveReport {
  /** Those that are safe now, and those of them that took any copying. */
  logs: number
  changedLogs: number
  addedBytes: number
  /** Of an upload: those that were erased from its project. */
  forgottenLogs?: number
  readonly failures: Problem[]
}

/** Brings the copies of these logs up to date. One that fails does not stop the rest. */
export function archiveLogs(logs: Logs, scoped: readonly KeptLog[]): Promise<ArchiveReport> {
  return withStoreLock(logs.places, (lock) => archiveUnder(lock, logs, scoped))
}

/** The same, for a caller that holds the lock. */
export async function archiveUnder(
  lock: StoreLock,
  logs: Logs,
  scoped: readonly KeptLog[],
): Promise<ArchiveReport> {
  // An erasure may have ended while this waited for the lock.
  logs.tombstones.refresh()
  const wanted: KeptLog[] = []
  for (const log of scoped) if (!log.file.isCopy && !(await isErased(logs, log))) wanted.push(log)
  await rememberFoldersOf(logs, wanted)

  const report: ArchiveReport = { logs: 0, changedLogs: 0, addedBytes: 0, failures: [] }
  const archiver = new Archiver(logs.places.archive, wanted)
  const added = new Map<string, number>()
  const done: KeptLog[] = []
  for await (const { file } of logs.index.upToDate(wanted, report.failures)) {
    lock.confirm()
    try {
      const bytes = await logs.index.withLog(file, async (open) => {
        for (const name of await unreadableSideFiles(open)) {
          const message = `${name}, a side file of ${file.name}, cannot be read. Check its permissions.`
          report.failures.push({ name: file.name, message })
        }
        return archiver.add({ ...open, file })
      })
      const summary = logs.index.summaryOf(file.name)
      if (bytes === undefined || !summary) continue
      done.push({ file, summary })
      report.logs++
      if (bytes === 0) continue
      report.changedLogs++
      report.addedBytes += bytes
      added.set(summary.session.sessionId, (added.get(summary.session.sessionId) ?? 0) + bytes)
    } catch (error) {
      report.failures.push({ name: file.name, message: `${file.name}: ${messageOf(error)}` })
    }
  }
  lock.confirm()
  archiver.finish()
  await withRegistry(logs.places, async (registry) => {
    await registry.register(registrationsOf(done))
    await registry.record(
      [...added].map(([sessionId, bytes]) => ({ sessionId, action: 'archived', metadata: { bytes } })),
    )
  })
  return report
}

/** A log that is open to be copied. */
interface Original extends HeldLog {
  readonly file: LogFile
}

class Archiver {
  readonly #copies: Map<string, string[]>
  readonly #originals: Originals
  readonly #liveVersions: ReadonlySet<string>

  constructor(
    private readonly archive: string,
    live: readonly KeptLog[],
  ) {
    this.#copies = copiesIn(archive)
    this.#originals = readOriginals(archive)
    this.#liveVersions = new Set(live.map(({ file }) => file.version))
  }

  /** @returns The bytes that it had to copy. */
  async add(log: Original): Promise<number> {
    const { version } = log.file
    const names = this.#copies.get(log.head.key) ?? []
    const generations = names.map((name) => ({ name, copy: Copy.open(join(this.archive, name)) }))
    // Two files can hold logs with one key. Each tries its own copies first, so that neither takes the other's.
    const isOwn = (copy: Copy | undefined): boolean => copy?.record.originalPath === log.file.name
    generations.sort((a, b) => Number(isOwn(b.copy)) - Number(isOwn(a.copy)))
    for (const { name, copy } of generations) {
      const logName = copy && basename(logPathOf(copy.folder))
      if (copy && logName && (await continues(log, copy, logName))) {
        const bytes = await fill(copy, log, logName)
        this.#originals[name] = version
        return bytes
      }
      // Unless it is the copy of another log with the same key, it now holds what no original does.
      const original = this.#originals[name] ?? version
      if (original === version || !this.#liveVersions.has(original)) this.#originals[name] = ''
    }
    const name = `${log.head.key}-${generationOf(names[0]) + 1}`
    const bytes = await this.#create(name, log)
    this.#copies.set(log.head.key, [name, ...names])
    this.#originals[name] = version
    return bytes
  }

  finish(): void {
    rmSync(draftFolderOf(this.archive), { recursive: true, force: true })
    if (this.#copies.size > 0) writeStored(originalsFileOf(this.archive), this.#originals)
  }

  async #create(name: string, log: Original): Promise<number> {
    const draft = draftFolderOf(this.archive)
    rmSync(draft, { recursive: true, force: true })
    for (const folder of [logFolderOf(draft), sideFolderOf(draft)])
      mkdirSync(folder, { recursive: true, mode: 0o700 })
    const bytes = await fill(Copy.start(draft, log.head.session.sessionId), log, logNameOf(log.file))
    await syncFolder(draft)
    renameSync(draft, join(this.archive, name))
    await syncFolder(this.archive)
    return bytes
  }
}

async function forFiles(
  log: Original,
  logName: string,
  visit: (name: string, reader: ByteReader) => Promise<void>,
): Promise<void> {
  await forSideFiles(log, (name, reader) => visit(`side/${name}`, reader))
  await visit(`log/${logName}`, log.reader)
}

/** Whether the log and its side files have done no more than grow since they were copied. */
async function continues(log: Original, copy: Copy, logName: string): Promise<boolean> {
  let hasOnlyGrown = true
  await forFiles(log, logName, async (name, reader) => {
    hasOnlyGrown &&= await copy.isStartOf(name, reader)
  })
  return hasOnlyGrown
}

async function fill(copy: Copy, log: Original, logName: string): Promise<number> {
  let bytes = 0
  let isChanged = copy.record.originalPath !== log.file.name
  copy.record.originalPath = log.file.name
  await forFiles(log, logName, async (name, reader) => {
    isChanged ||= !copy.isCurrent(name, reader)
    bytes += await copy.extend(name, reader)
  })
  if (isChanged) copy.save()
  return bytes
}

/** Checks every copy against the hashes taken when it was archived. */
export async function verifyArchive(archive: string): Promise<{ copies: number; damaged: string[] }> {
  const names = [...copiesIn(archive).values()].flat()
  const damaged: string[] = []
  for (const name of names)
    damaged.push(...((await Copy.open(join(archive, name))?.damagedFiles()) ?? [join(archive, name)]))
  return { copies: names.length, damaged }
}
