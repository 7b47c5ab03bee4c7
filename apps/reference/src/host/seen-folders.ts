// A worktree is removed, or a repository renamed, and its sessions still name the old folder. So while a folder exists,
// its repository is noted. The note holds only hashes, and so keeps nothing of a session that is forgotten.
import { existsSync, readFileSync } from 'node:fs'
import { dirname, isAbsolute } from 'node:path'
import { asObject, sha256 } from '@verbatim/log-format'
import { writeStored } from '@verbatim/retention/store'
import { identityOf } from './git.js'
import { repositoryOf } from './project.js'

const VERSION = 1

/** Hashes of a repository's path and of its identity. Either may change while the other stays. */
interface Sighting {
  readonly path: string
  readonly identity: string
}

function hashOf(text: string): string {
  return sha256(Buffer.from(text)).toString('base64url', 0, 9)
}

function sightingOf(repository: string): Sighting {
  return { path: hashOf(repository), identity: hashOf(identityOf(repository)) }
}

export class SeenFolders {
  /** By the hash of a folder's path. */
  readonly #sightings: Record<string, Sighting | undefined> = {}
  readonly #isOfLaterVersion: boolean = false
  #hasNews = false

  /** A file that is damaged counts as empty, and is made again from the folders that still exist. */
  constructor(private readonly file: string) {
    try {
      const { version, folders } = JSON.parse(new TextDecoder().decode(readFileSync(file)))
      this.#isOfLaterVersion = version > VERSION
      if (version === VERSION) Object.assign(this.#sightings, asObject(folders))
    } catch {
      // There is nothing to go on.
    }
  }

  /** Notes the repositories of those folders that exist, and were not seen before. */
  noteNew(folders: Iterable<string>): void {
    for (const folder of folders) {
      if (this.#sightings[hashOf(folder)] || !isAbsolute(folder) || !existsSync(folder)) continue
      const repository = repositoryOf(folder)
      if (repository !== undefined) this.note([folder], repository)
    }
  }

  note(folders: Iterable<string>, repository: string): void {
    const sighting = sightingOf(repository)
    for (const key of [...folders].map(hashOf)) {
      const known = this.#sightings[key]
      this.#hasNews ||= known?.path !== sighting.path || known.identity !== sighting.identity
      this.#sightings[key] = sighting
    }
  }

  /** Whether a folder that is gone, or the nearest one around it that went with it, was seen in this repository. */
  wasIn(folder: string, repository: string): boolean {
    for (let gone = folder; dirname(gone) !== gone && !existsSync(gone); gone = dirname(gone)) {
      const known = this.#sightings[hashOf(gone)]
      if (!known) continue
      const { path, identity } = sightingOf(repository)
      return known.path === path || known.identity === identity
    }
    return false
  }

  /** Of two processes that save at once, one loses its news until its next command. */
  save(): void {
    if (!this.#hasNews || this.#isOfLaterVersion) return
    try {
      writeStored(this.file, { version: VERSION, folders: this.#sightings })
    } catch {
      // A search must work on a disk that is full or cannot be written.
    }
  }
}
