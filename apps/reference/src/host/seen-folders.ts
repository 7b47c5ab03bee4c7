// A worktree is removed, or a repository renamed, and its sessions still name the old folder. So while a folder exists,
// its repository is noted. The note holds only hashes and times, and so keeps nothing of a session that is forgotten.
import { readFileSync, statSync } from 'node:fs'
import { dirname, isAbsolute } from 'node:path'
import { asObject, sha256 } from '@verbatim/log-format'
import { writeStored } from '@verbatim/retention/store'
import { repositoryOf } from './project.js'

const VERSION = 1
/** Of a path that is used again and again, the earliest uses are forgotten. */
const MAX_TENURES = 32

/** A time during which a path led into one repository. It lasts until the next one starts. */
interface Tenure {
  /** When the folder was made, in Unix milliseconds. */
  readonly since: number
  /** Hashes of the repository's path, which a new clone keeps, and of its inode, which a rename keeps. */
  readonly path: string
  readonly identity: string
}

type Repository = Omit<Tenure, 'since'>

/** Whether a session that started at a time was in a repository. Without `isAt`, the answer is the same at all times. */
export interface Verdict {
  readonly isEver: boolean
  readonly isAt?: (time: number) => boolean
}

function hashOf(text: string): string {
  return sha256(Buffer.from(text)).toString('base64url', 0, 9)
}

function statsOf(path: string): { ino: number; birthtimeMs: number } | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false })
  } catch {
    return undefined
  }
}

export class SeenFolders {
  /** By the hash of a folder's path, oldest first. */
  readonly #tenures: Record<string, readonly Tenure[] | undefined> = {}
  readonly #repositories = new Map<string, Repository>()
  readonly #isOfLaterVersion: boolean = false
  #hasNews = false

  /** A file that is damaged counts as empty, and is made again from the folders that still exist. */
  constructor(private readonly file: string) {
    try {
      const { version, folders } = JSON.parse(new TextDecoder().decode(readFileSync(file)))
      this.#isOfLaterVersion = version > VERSION
      for (const [key, tenures] of version === VERSION ? Object.entries(asObject(folders)) : [])
        if (Array.isArray(tenures) && tenures.every((tenure) => tenure?.identity))
          this.#tenures[key] = tenures
    } catch {
      // There is nothing to go on.
    }
  }

  /** Notes the repositories of those folders that exist, and are new since they were last seen. */
  see(folders: Iterable<string>): void {
    for (const folder of folders) {
      const born = isAbsolute(folder) ? statsOf(folder)?.birthtimeMs : undefined
      if (born === undefined || born === this.#tenures[hashOf(folder)]?.at(-1)?.since) continue
      const repository = repositoryOf(folder)
      if (repository !== undefined) this.note(folder, repository)
    }
  }

  /** Notes that a folder is in a repository, or if it is gone, that it was. */
  note(folder: string, repositoryPath: string): void {
    const key = hashOf(folder)
    const tenures = this.#tenures[key] ?? []
    const last = tenures.at(-1)
    const now = {
      since: statsOf(folder)?.birthtimeMs ?? last?.since ?? 0,
      ...this.#repositoryAt(repositoryPath),
    }
    if (last?.since === now.since && last.identity === now.identity && last.path === now.path) return
    const goesOn = last?.identity === now.identity || last?.since === now.since
    // A folder that is made again in the same repository starts nothing new, and only the last tenure's time may move.
    const earlier =
      goesOn && (tenures.length === 1 || last?.since === now.since) ? tenures.slice(0, -1) : tenures
    this.#tenures[key] = [...earlier, now].slice(-MAX_TENURES)
    this.#hasNews = true
  }

  /**
   * Whether a folder was seen in a repository. If it is gone and was never seen, the nearest one around it that went
   * with it decides. Of a folder that exists, only the times before it was made count.
   */
  verdictOn(folder: string, repositoryPath: string, isGone: (folder: string) => boolean): Verdict {
    let seen = folder
    while (!this.#tenures[hashOf(seen)] && isGone(dirname(seen))) seen = dirname(seen)
    const tenures = this.#tenures[hashOf(seen)] ?? []
    const { path, identity } = this.#repositoryAt(repositoryPath)
    const isHere = (tenure: Tenure | undefined): boolean =>
      (tenure?.identity === identity || tenure?.path === path) && (tenure !== tenures.at(-1) || isGone(seen))
    const isEver = tenures.some(isHere)
    if (!isEver || tenures.every(isHere)) return { isEver }
    return { isEver, isAt: (time) => isHere(tenures.findLast(({ since }) => since <= time) ?? tenures[0]) }
  }

  /** Of two processes that save at once, one loses its news until its next command. */
  save(): void {
    if (!this.#hasNews || this.#isOfLaterVersion) return
    try {
      writeStored(this.file, { version: VERSION, folders: this.#tenures })
    } catch {
      // A search must work on a disk that is full or cannot be written.
    }
  }

  #repositoryAt(path: string): Repository {
    return this.#repositories.getOrInsertComputed(path, () => {
      const stats = statsOf(path)
      return { path: hashOf(path), identity: hashOf(`${stats?.ino} ${stats?.birthtimeMs}`) }
    })
  }
}
