import { type FSWatcher, statfsSync, statSync, watch } from 'node:fs'
import { sep } from 'node:path'
import { setImmediate as nextTurn } from 'node:timers/promises'
import type { LogFile, Problem } from './log-set.js'

/** ext4, XFS, Btrfs, tmpfs, overlayfs, ZFS and F2FS: Linux reports every change to these before the write returns. */
const LOCAL_FILE_SYSTEMS = new Set([
  0xef53, 0x58465342, 0x9123683e, 0x01021994, 0x794c7630, 0x2fc12fc1, 0xf2f52010,
])
/** The kernel drops events silently once 16,384 are waiting. */
const TRUSTED_EVENTS = 4000

/** What one folder holds. */
export interface FolderListing {
  readonly files: LogFile[]
  readonly problems: Problem[]
  readonly subfolders: string[]
  /** Something in it can change with no event in this folder: through a link, or a change of permissions above. */
  canChangeUnseen: boolean
}

/**
 * Remembers each folder's listing until the kernel says that something in it changed, which spares a server
 * thousands of `stat` calls a request. Wherever a change could go unreported, it remembers nothing.
 */
export class FolderWatch {
  readonly #folders = new Map<string, { readonly watcher: FSWatcher; listing?: FolderListing }>()
  #roots = ''
  #events = 0

  /** Takes in the events of all that happened before now. */
  async catchUp(): Promise<void> {
    await nextTurn()
    if (this.#events > TRUSTED_EVENTS) this.#forgetUnder('')
    this.#events = 0
  }

  /** A root can be swapped by moving a folder above it, which no watcher sees. */
  checkRoots(folders: readonly string[]): void {
    const roots = folders
      .map((folder) => `${folder} ${statSync(folder, { throwIfNoEntry: false })?.ino}`)
      .join()
    if (roots !== this.#roots) this.#forgetUnder('')
    this.#roots = roots
  }

  listing(folder: string, list: () => FolderListing): FolderListing {
    // The watch starts before the listing, so that no change falls between them.
    const known = this.#folders.get(folder) ?? this.#start(folder)
    const listing = known?.listing ?? list()
    if (known && !listing.canChangeUnseen) known.listing = listing
    return listing
  }

  #start(folder: string): { listing?: FolderListing } | undefined {
    try {
      if (process.platform !== 'linux' || !LOCAL_FILE_SYSTEMS.has(statfsSync(folder).type)) return undefined
      const known: { watcher: FSWatcher; listing?: FolderListing } = {
        watcher: watch(folder, { persistent: false }, (event, name) => {
          this.#events++
          known.listing = undefined
          // A name that was made, moved or removed may now be another folder.
          if (event === 'rename' && this.#folders.has(folder + sep + name))
            this.#forgetUnder(folder + sep + name)
          else if (event === 'rename' && folder.endsWith(sep + name)) this.#forgetUnder(folder)
        }).on('error', () => this.#forgetUnder(folder)),
      }
      this.#folders.set(folder, known)
      return known
    } catch {
      // The folder is gone, or the system allows no more watches.
      return undefined
    }
  }

  #forgetUnder(top: string): void {
    for (const [folder, { watcher }] of this.#folders) {
      if (folder !== top && !folder.startsWith(top + sep)) continue
      watcher.close()
      this.#folders.delete(folder)
    }
  }
}
