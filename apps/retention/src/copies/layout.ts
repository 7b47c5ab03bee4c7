import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join, sep } from 'node:path'

// A copy is a folder named `<log key>-<generation>`. It holds the log in `log/`, under its own name and expanded,
// its side files in `side/`, and `copy.json`. A copy only grows: an original that differs starts a generation.
const COPY_NAME = /^([\da-f]{16})-(\d+)$/

/** For each copy, the version of the original that it equals; or empty, if that has gone its own way. A cache. */
export type Originals = Record<string, string>

export const logFolderOf = (copy: string): string => `${copy}${sep}log`
export const sideFolderOf = (copy: string): string => `${copy}${sep}side`
export const copyAround = (logPath: string): string => dirname(dirname(logPath))
export const recordFileOf = (copy: string): string => join(copy, 'copy.json')
export const originalsFileOf = (archive: string): string => join(archive, 'originals.json')
/** A copy is built here, and so is seen only once it is whole. */
export const draftFolderOf = (archive: string): string => join(archive, 'draft')

/** The names of each log's copies, by its key, newest first. */
export function copiesIn(archive: string): Map<string, string[]> {
  const copies = new Map<string, string[]>()
  for (const name of existsSync(archive) ? readdirSync(archive) : []) {
    const key = COPY_NAME.exec(name)?.[1]
    if (key)
      copies.set(
        key,
        [name, ...(copies.get(key) ?? [])].sort((a, b) => generationOf(b) - generationOf(a)),
      )
  }
  return copies
}

export function generationOf(name: string | undefined): number {
  return Number(COPY_NAME.exec(name ?? '')?.[2] ?? 0)
}

/** @throws if the copy has lost its log. */
export function logPathOf(copy: string): string {
  return join(logFolderOf(copy), readdirSync(logFolderOf(copy))[0] ?? 'missing.jsonl')
}

export function readOriginals(archive: string): Originals {
  try {
    return Object(JSON.parse(readFileSync(originalsFileOf(archive), 'utf8')))
  } catch {
    return {}
  }
}
