import { readFileSync } from 'node:fs'
import { native } from '@verbatim/log-format'
import type { LogSummary } from '@verbatim/text-evidence'
import { AppError } from '../errors.js'
import { versionAt } from './file-version.js'

/** What is left of an erased session. None of it is content. */
export interface Tombstone {
  readonly sessionId: string
  /** The session that it was erased with: itself, or the one that started it. */
  readonly root: string
  readonly agent?: string
  readonly logKeys: readonly string[]
  /** Of its files, so that those that have not changed are passed over unread. */
  readonly fileVersions: readonly string[]
  /** Only a pruned session has these: the sizes of its logs then. A log of another size has been resumed. */
  readonly prunedSizes?: readonly number[]
  /** The session that it was handed off or compacted from, so that a chain of copies can still be followed. */
  readonly madeFrom?: string
}

/** A tombstone as version 1 stored it. It does not say whether its session was pruned, so it counts as forgotten. */
export type TombstoneV1 = readonly [
  sessionId: string,
  root: string,
  logKeys: readonly string[],
  fileVersions: readonly string[],
]

export interface TombstoneFile {
  readonly version: 2
  readonly sessions: readonly Tombstone[]
}

/** The sessions that must not be found again. They are in a plain file, so that a search needs no SQL. */
export class Tombstones {
  all: readonly Tombstone[] = []
  #forgottenIds = new Set<string>()
  #forgottenKeys = new Set<string>()
  #prunedSizes = new Map<string, number[]>()
  #files = new Set<string>()
  #loaded = ''

  constructor(readonly path: string) {
    this.refresh()
  }

  /** Says whether the file had changed. */
  refresh(): boolean {
    const version = versionAt(this.path)
    if (version === this.#loaded) return false
    this.all = version === '' ? [] : read(this.path)
    const forgotten = this.all.filter(({ prunedSizes }) => !prunedSizes)
    this.#forgottenIds = new Set(forgotten.map(({ sessionId }) => sessionId).filter(isUniqueId))
    this.#forgottenKeys = new Set(forgotten.flatMap(({ logKeys }) => logKeys))
    this.#prunedSizes = new Map()
    for (const { logKeys, prunedSizes } of this.all) {
      if (!prunedSizes) continue
      for (const key of logKeys) this.#prunedSizes.set(key, [...this.prunedSizesOf(key), ...prunedSizes])
    }
    this.#files = new Set(this.all.flatMap(({ fileVersions }) => fileVersions))
    this.#loaded = version
    return true
  }

  coversFile(version: string): boolean {
    return this.#files.has(version)
  }

  /** A forgotten session stays forgotten, whatever is added to it. */
  isForgotten({ key, format, session: { sessionId, parentSessionId = sessionId } }: LogSummary): boolean {
    if (this.#forgottenKeys.has(key)) return true
    // A pursuit's next step starts a new native log under the old id, and that one was not erased.
    if (format === native.name) return false
    return this.#forgottenIds.has(sessionId) || this.#forgottenIds.has(parentSessionId)
  }

  /** The sizes at which this log was pruned. Most logs have none. */
  prunedSizesOf(logKey: string): readonly number[] {
    return this.#prunedSizes.get(logKey) ?? []
  }

  /** Whether all that the index has of this log was erased. */
  coversIndexed(summary: LogSummary): boolean {
    const wasPruned = this.prunedSizesOf(summary.key).some((size) => summary.indexedBytes <= size)
    return wasPruned || this.isForgotten(summary)
  }

  /** For someone who asks for an erased session. */
  errorFor(sessionId: string): AppError {
    const own = this.all.filter((tombstone) => tombstone.sessionId === sessionId)
    const isPruned = own.length > 0 && own.every(({ prunedSizes }) => prunedSizes)
    return new AppError(`The session ${sessionId} was ${isPruned ? 'pruned' : 'forgotten'}.`, {
      code: 'erased_session',
      subject: sessionId,
    })
  }
}

/** A random one. Any other may be a file's name, such as `transcript`, that unrelated logs share. */
export function isUniqueId(id: string): boolean {
  return /[\da-f-]{20}/i.test(id)
}

export function fromV1([sessionId, root, logKeys, fileVersions]: TombstoneV1): Tombstone {
  return { sessionId, root, logKeys, fileVersions }
}

/** If it cannot be read, nothing is searched: going on without it would bring erased sessions back. */
function read(path: string): readonly Tombstone[] {
  let version: unknown
  try {
    const file = JSON.parse(new TextDecoder().decode(readFileSync(path)))
    version = file.version
    const sessions: Tombstone[] = version === 1 ? file.sessions.map(fromV1) : file.sessions
    if ((version === 1 || version === 2) && sessions.every(isTombstone)) return sessions
  } catch {
    // Reported below.
  }
  throw new AppError(
    Number(version) > 2
      ? `${path} was written by a later Verbatim. Upgrade to use it.`
      : `${path}, the list of forgotten sessions, cannot be read. Restore it, or delete it to let them be found again.`,
  )
}

function isTombstone({ sessionId, logKeys, fileVersions, prunedSizes = [] }: Tombstone): boolean {
  return typeof sessionId === 'string' && [logKeys, fileVersions, prunedSizes].every(Array.isArray)
}
