import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

export function filesUnder(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort()
}

/** The files in which any byte range is this text. */
export function filesHolding(folder: string, text: string): string[] {
  return filesUnder(folder).filter((path) => readFileSync(path).includes(text))
}
