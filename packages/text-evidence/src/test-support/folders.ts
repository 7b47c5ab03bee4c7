import { createHash } from 'node:crypto'
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { filesUnder, type Random } from '@verbatim/sample-logs'

/** Of the names and bytes of all the files in a folder. */
export function hashOf(folder: string): string {
  return filesUnder(folder)
    .reduce((hash, path) => hash.update(path).update(readFileSync(path)), createHash('sha256'))
    .digest('hex')
}

/** Removes, cuts short, zeroes or scrambles one of the files in a folder. */
export function damageOneFile(folder: string, random: Random): void {
  const files = filesUnder(folder)
  if (files.length === 0) return
  const path = random.pick(files)
  const bytes = readFileSync(path)
  const start = random.below(bytes.length)
  const scrambled = (byte: number, at: number): number =>
    at % 700 === start % 700 ? byte ^ (1 << (at % 8)) : byte
  random.pick([
    () => rmSync(path),
    () => writeFileSync(path, bytes.subarray(0, start)),
    () => writeFileSync(path, bytes.fill(0, start)),
    () => writeFileSync(path, bytes.map(scrambled)),
  ])()
}
