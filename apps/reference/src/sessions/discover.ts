import { type Dirent, existsSync, readdirSync, realpathSync, type Stats, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, join, resolve, sep } from 'node:path'
import { versionOf } from '@verbatim/log-format'
import type { Config } from './config.js'

export interface LogFile {
  readonly path: string
  /** Where `path` leads, if that may be elsewhere. */
  readonly realPath?: string
  readonly size: number
  readonly version: string
  readonly modifiedAt: number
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

export function logFileOf(path: string, stats: Stats): LogFile {
  return { path, size: stats.size, version: versionOf(stats), modifiedAt: stats.mtimeMs }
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

/** Every log file under the folders. A folder may itself be a link; no link inside it is followed. */
export function discover(folders: readonly string[], { formats, homes }: Config): Discovery {
  // A side folder that is a log's own holds no logs. One that does not depend on the log is not inside a home.
  const sideFolders = formats.flatMap(({ sideFolder }) => {
    const folder = sideFolder?.(join(sep, 'log', 'log.jsonl'))
    return folder?.startsWith(join(sep, 'log', 'log') + sep) ? basename(folder) : []
  })
  const found: Discovery = { files: [], problems: [] }
  const roots = folders
    .filter((folder) => existsSync(folder))
    .map((folder) => ({ folder, real: realpathSync.native(folder) + sep }))
  const isCovered = (real: string, by: readonly { real: string }[]): boolean =>
    by.some((root) => real.startsWith(root.real))
  roots.sort((a, b) => a.real.length - b.real.length)

  function walk(folder: string): void {
    let entries: Dirent[]
    try {
      entries = readdirSync(folder, { withFileTypes: true })
    } catch (error) {
      report(folder, error)
      return
    }
    for (const entry of entries) {
      const path = folder + sep + entry.name
      const isCompressed = entry.name.endsWith(`.jsonl${COMPRESSED}`)
      const isLog = isCompressed || entry.name.endsWith('.jsonl')
      try {
        if (entry.isDirectory()) {
          if (!sideFolders.includes(entry.name)) walk(path)
        } else if (entry.isFile()) {
          // While a log is being compressed or expanded both forms exist, and the plain one counts.
          if (isLog && !(isCompressed && existsSync(path.slice(0, -COMPRESSED.length))))
            found.files.push(logFileOf(path, statSync(path)))
        } else if (
          (isLog || statSync(path).isDirectory()) &&
          !(entry.isSymbolicLink() && isCovered(realpathSync.native(path), roots))
        ) {
          found.problems.push({
            path,
            message: `${path} is a link or a pipe, and is not followed. To search what it leads to, add that folder to "homes" in the config file.`,
          })
        }
      } catch (error) {
        report(path, error)
      }
    }
  }

  function report(path: string, error: unknown): void {
    const { code } = error as NodeJS.ErrnoException
    if (code !== 'ENOENT')
      found.problems.push({ path, message: `${path} cannot be read (${code}). Check its permissions.` })
  }

  for (const [at, { folder, real }] of roots.entries()) if (!isCovered(real, roots.slice(0, at))) walk(folder)
  for (const path of homes)
    if (!existsSync(path))
      found.problems.push({ path, message: `${path} does not exist. Mend "homes" in the config file.` })
  return found
}
