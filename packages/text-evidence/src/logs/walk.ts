import { type Dirent, existsSync, readdirSync, realpathSync, type Stats, statSync } from 'node:fs'
import { basename, join, sep } from 'node:path'
import { COMPRESSED, type LogFormat, plainPathOf, versionOf } from '@verbatim/log-format'
import type { FolderListing, FolderWatch } from './folder-watch.js'
import type { LogFile, Problem } from './log-set.js'

const COMPRESSED_LOG = `.jsonl${COMPRESSED}`

export function logFileOf(path: string, stats: Stats): LogFile {
  return { name: path, size: stats.size, version: versionOf(stats), modifiedAt: stats.mtimeMs }
}

/** Every log file under the folders. A folder may itself be a link; no link inside it is followed. */
export function walkFolders(
  folders: readonly string[],
  formats: readonly LogFormat[],
  watch?: FolderWatch,
): { files: LogFile[]; problems: Problem[] } {
  const found = { files: [] as LogFile[], problems: [] as Problem[] }
  const roots = folders
    .filter((folder) => existsSync(folder))
    .map((folder) => ({ folder, real: realpathSync.native(folder) + sep }))
  roots.sort((a, b) => a.real.length - b.real.length)
  const isCovered = (real: string, by = roots): boolean => by.some((root) => real.startsWith(root.real))
  const sideFolders = formats.flatMap((format) => ownSideFolderOf(format) ?? [])
  const isOtherFile = (path: string): boolean => formats.some((format) => format.isOtherFile?.(path))
  watch?.checkRoots(folders)

  function walk(folder: string): void {
    const listNow = (): FolderListing => list(folder, { sideFolders, isOtherFile }, isCovered)
    const { files, problems, subfolders } = watch?.listing(folder, listNow) ?? listNow()
    for (let at = 0; at < files.length; at++) found.files.push(files[at] as LogFile)
    for (const problem of problems) found.problems.push(problem)
    subfolders.forEach(walk)
  }
  for (const [at, { folder, real }] of roots.entries()) if (!isCovered(real, roots.slice(0, at))) walk(folder)
  return found
}

/** The name of the folder that a format keeps beside each log for its side files. No log is in one. */
function ownSideFolderOf({ sideFolder }: LogFormat): string | undefined {
  const session = join(sep, 'home', 'session')
  const folder = sideFolder?.(`${session}.jsonl`)
  return folder?.startsWith(session + sep) ? basename(folder) : undefined
}

interface NotLogs {
  readonly sideFolders: readonly string[]
  isOtherFile(path: string): boolean
}

function list(
  folder: string,
  { sideFolders, isOtherFile }: NotLogs,
  isCovered: (real: string) => boolean,
): FolderListing {
  const listing: FolderListing = { files: [], problems: [], subfolders: [], canChangeUnseen: false }
  function report(path: string, error: unknown): void {
    const { code } = error as NodeJS.ErrnoException
    listing.canChangeUnseen = true
    if (code === 'ENOENT') return
    const message =
      code === 'ENOTDIR'
        ? `${path} is not a folder. Name the folder that holds the logs.`
        : `${path} cannot be read (${code}). Check its permissions.`
    listing.problems.push({ name: path, message })
  }
  function add(entry: Dirent): void {
    const path = folder + sep + entry.name
    const isCompressed = entry.name.endsWith(COMPRESSED_LOG)
    const isLog = (isCompressed || entry.name.endsWith('.jsonl')) && !isOtherFile(path)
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
          name: path,
          code: 'link',
          message: `${path} is a link or a pipe, and is not followed. To search what it leads to, add that folder to those that are searched.`,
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
