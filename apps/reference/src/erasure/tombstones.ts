import { readFileSync, statSync } from 'node:fs'
import { native, versionOf } from '@verbatim/log-format'
import type { LogSummary } from '@verbatim/session-evidence/engine'
import { AppError } from '../app-error.js'

/** What is left of an erased session. None of it is content. */
export type Tombstone = readonly [
  sessionId: string,
  /** The session that it was erased with: itself, or the one that started it. */
  root: string,
  logKeys: readonly string[],
  /** Of its files, so that those that have not changed are passed over unread. */
  fileVersions: readonly string[],
]

export interface TombstoneFile {
  readonly version: 1
  readonly sessions: readonly Tombstone[]
}

/** The sessions that must not be found again. They are in a plain file, so that a search needs no SQL. */
export class Tombstones {
  all: readonly Tombstone[] = []
  #ids = new Set<string>()
  #keys = new Set<string>()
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
    this.#ids = new Set(this.all.map((tombstone) => tombstone[0]).filter(isUniqueId))
    this.#keys = new Set(this.all.flatMap((tombstone) => tombstone[2]))
    this.#files = new Set(this.all.flatMap((tombstone) => tombstone[3]))
    this.#loaded = version
    return true
  }

  coversFile(version: string): boolean {
    return this.#files.has(version)
  }

  covers({ key, format, session: { sessionId, parentSessionId = sessionId } }: LogSummary): boolean {
    // A pursuit's next step starts a new native log under the old id, and that one was not erased.
    return (
      this.#keys.has(key) ||
      (format !== native.name && (this.#ids.has(sessionId) || this.#ids.has(parentSessionId)))
    )
  }
}

/** A random one. Any other may be a file's name, such as `transcript`, that unrelated logs share. */
export function isUniqueId(id: string): boolean {
  return /[\da-f-]{20}/i.test(id)
}

export function forgottenError(sessionId: string): AppError {
  return new AppError(
    `The session ${sessionId} was forgotten. To find it again: verbatim forget --undo ${sessionId}`,
  )
}

function versionAt(path: string): string {
  try {
    return versionOf(statSync(path))
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes(Object(error).code)) return ''
    throw error
  }
}

/** If it cannot be read, nothing is searched: going on without it would bring erased sessions back. */
function read(path: string): readonly Tombstone[] {
  let file: Partial<TombstoneFile> = {}
  try {
    file = Object(JSON.parse(new TextDecoder().decode(readFileSync(path))))
  } catch {
    // Reported below.
  }
  if (file.version === 1 && Array.isArray(file.sessions) && file.sessions.every((each) => each?.length === 4))
    return file.sessions
  throw new AppError(
    Number(file.version) > 1
      ? `${path} was written by a later Verbatim. Upgrade to use it.`
      : `${path}, the list of forgotten sessions, cannot be read. Restore it, or delete it to let them be found again.`,
  )
}
