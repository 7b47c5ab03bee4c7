import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { builtInFormats, expandingSource, type LogFormat, sideFilesIn } from '@verbatim/log-format'
import { EvidenceError } from '@verbatim/session-evidence'
import { check } from '../checks.js'
import type { FolderWatch } from './folder-watch.js'
import type { Listing, LogFile, LogSet } from './log-set.js'
import { walkFolders } from './walk.js'

export interface FolderLogsOptions {
  /** They say which folders hold side files, and no logs. Default: the built-in four. */
  readonly formats?: readonly LogFormat[]
  /** With one, a process that serves many calls lists only the folders that have changed. */
  readonly watch?: FolderWatch
  /** A folder that does not exist is passed over, and not reported. */
  readonly mayBeMissing?: boolean
}

export interface FolderLogs extends LogSet {
  list(): Promise<Listing>
}

/** Every `.jsonl` and `.jsonl.zst` file under some folders, at any depth. No link inside them is followed. */
export function folderLogs(folder: string | readonly string[], options: FolderLogsOptions = {}): FolderLogs {
  check('folders', options)
  const { formats = builtInFormats, watch, mayBeMissing } = options
  const given = [folder].flat()
  if (!given.every((each) => typeof each === 'string' && each !== ''))
    throw new EvidenceError('invalid_options', "folderLogs takes a folder's path, or a list of them.")
  const folders = given.map((each) => resolve(each))
  return {
    id: folders.join('\n'),
    async list() {
      await watch?.catchUp()
      const listing = walkFolders(folders, formats, watch)
      for (const name of mayBeMissing ? [] : folders)
        if (!existsSync(name))
          listing.problems.push({ name, message: `The folder ${name} does not exist. Check its path.` })
      return listing
    },
    open: ({ name }: LogFile, upTo) => expandingSource(name, upTo),
    isGone: (name) => !existsSync(name),
    peekSideFiles: (_file, sideFolder) => (sideFolder === undefined ? undefined : sideFilesIn(sideFolder)),
  }
}
