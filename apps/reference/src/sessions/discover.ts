import { type Dirent, existsSync, readdirSync, realpathSync, type Stats, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, join, resolve, sep } from 'node:path'
import { type LogFormat, versionOf } from '@verbatim/log-format'
import type { Config } from './config.js'
import type { FolderWatch } from './folder-watch.js'

export interface LogFile {
  readonly path: string
  /** Where `path` leads, if that may be elsewhere. */
  readonly realPath?: string
  readonly size: number
  readonly version: string
  readonly modifiedAt: number
  /** The archive's folder of its side files, which stand in for those that are gone. */
  readonly keptSides?: string
  /** It is itself in the archive. */
  readonly isCopy?: true
}

/** Something that could not be searched. */
export interface Problem {
  readonly path: string
  readonly message: string
}

export interface Discovery {
  readonly files: LogFile[]
  readonly problems: Problem[]
}

export const COMPRESSED = '.zst'
const COMPRESSED_LOG = `.jsonl${COMPRESSED}`

/** The path that a log has, or had before it was compressed. Its side files go by this one. */
export function plainPathOf(path: string): string {
  return path.endsWith(COMPRESSED) ? path.slice(0, -COMPRESSED.length) : path
}

export function logFileOf(path: string, stats: Stats): LogFile {
  return { path, size: stats.size, version: versionOf(stats), modifiedAt: stats.mtimeMs }
}

/** Empty if there is no such file. */
export function versionAt(path: string): string {
  try {
    return versionOf(statSync(path))
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes(Object(error).code)) return ''
    throw error
  }
}

/** The folders in which logs are looked for. Some may not exist. */
export function logFolders({ formats, homes }: Config, nativeLogs: string): string[] {
  const usual = formats
    .flatMap((format) => format.homes?.({ home: homedir(), env: process.env }) ?? [])
    .map((path) => resolve(path))
  // An extra home may be an agent's whole home, in which only the usual subfolders hold logs.
  const extra = homes.flatMap((home) => {
    const subfolders = usual
      .map((folder) => join(home, basename(folder)))
      .filter((folder) => existsSync(folder))
    return subfolders.length > 0 ? subfolders : [home]
  })
  return [...new Set([...usual, nativeLogs, ...extra])]
}

/** What one folder holds. */
export interface Listing extends Discovery {
  readonly subfolders: string[]
  /** Something in it can change with no event in this folder: through a link, or a change of permissions above. */
  canChangeUnseen: boolean
}

/** Every log file under the folders. A folder may itself be a link; no link inside it is followed. */
export function discover(
  folders: readonly string[],
  { formats, homes }: Config,
  watch?: FolderWatch,
): Discovery {
  const found: Discovery = { files: [], problems: [] }
  const roots = folders
    .filter((folder) => existsSync(folder))
    .map((folder) => ({ folder, real: realpathSync.native(folder) + sep }))
  roots.sort((a, b) => a.real.length - b.real.length)
  const isCovered = (real: string, by = roots): boolean => by.some((root) => real.startsWith(root.real))
  const sideFolders = formats.flatMap((format) => ownSideFolderOf(format) ?? [])
  watch?.checkRoots(folders)

  function walk(folder: string): void {
    const listNow = (): Listing => list(folder, sideFolders, isCovered)
    const { files, problems, subfolders } = watch?.listing(folder, listNow) ?? listNow()
    for (let at = 0; at < files.length; at++) found.files.push(files[at] as LogFile)
    for (const problem of problems) found.problems.push(problem)
    subfolders.forEach(walk)
  }
  for (const [at, { folder, real }] of roots.entries()) if (!isCovered(real, roots.slice(0, at))) walk(folder)
  for (const path of homes)
    if (!existsSync(path))
      found.problems.push({ path, message: `${path} does not exist. Mend "homes" in the config file.` })
  return found
}

/** The name of the folder that a format keeps beside each log for its side files. No log is in one. */
function ownSideFolderOf({ sideFolder }: LogFormat): string | undefined {
  const session = join(sep, 'home', 'session')
  const folder = sideFolder?.(`${session}.jsonl`)
  return folder?.startsWith(session + sep) ? basename(folder) : undefined
}

function list(folder: string, sideFolders: readonly string[], isCovered: (real: string) => boolean): Listing {
  const listing: Listing = { files: [], problems: [], subfolders: [], canChangeUnseen: false }
  function report(path: string, error: unknown): void {
    const { code } = error as NodeJS.ErrnoException
    listing.canChangeUnseen = true
    if (code !== 'ENOENT')
      listing.problems.push({ path, message: `${path} cannot be read (${code}). Check its permissions.` })
  }
  function add(entry: Dirent): void {
    const path = folder + sep + entry.name
    const isCompressed = entry.name.endsWith(COMPRESSED_LOG)
    const isLog = isCompressed || entry.name.endsWith('.jsonl')
    try {
      if (entry.isDirectory()) {
        if (!sideFolders.includes(entry.name)) listing.subfolders.push(path)
      } else if (entry.isFile()) {
        // While a log is being compressed or expanded both forms exist, and the plain one counts.
        if (!isLog || (isCompressed && existsSync(plainPathOf(path)))) return
        const stats = statSync(path)
        listing.canChangeUnseen ||= stats.nlink > 1
        listing.files.push(logFileOf(path, stats))
      } else if (
        (isLog || statSync(path).isDirectory()) &&
        !(entry.isSymbolicLink() && isCovered(realpathSync.native(path)))
      ) {
        listing.problems.push({
          path,
          message: `${path} is a link or a pipe, and is not followed. To search what it leads to, add that folder to "homes" in the config file.`,
        })
      }
    } catch (error) {
      report(path, error)
    }
  }
  try {
    readdirSync(folder, { withFileTypes: true }).forEach(add)
  } catch (error) {
    report(folder, error)
  }
  return listing
}
