import { basename, win32 } from 'node:path'
import type { ByteReader, SideFiles } from '@verbatim/log-format'
import { type OpenLog, sideFilesOf } from '@verbatim/session-evidence/engine'
import { COMPRESSED } from '../sessions/discover.js'
import { reading } from './compare.js'

export function logNameOf(log: OpenLog): string {
  return basename(log.source.name, COMPRESSED)
}

/** The names of a log's side files that are there and cannot be opened. */
export async function unreadableSideFiles(log: OpenLog): Promise<string[]> {
  const files = sideFilesAround(log)
  const unreadable: string[] = []
  for (const { name } of sideFilesOf(log.entry)) {
    if (files?.version?.(name) === undefined) continue
    const reader = await files.open(name)
    if (reader) await reader.close()
    else unreadable.push(name)
  }
  return unreadable
}

function sideFilesAround({ head: { format }, source }: OpenLog): SideFiles | undefined {
  return source.sideFiles?.(format.sideFolder?.bind(format))
}

/** Visits each of a log's side files that is still there, one open at a time. */
export async function forSideFiles(
  log: OpenLog,
  visit: (name: string, reader: ByteReader) => Promise<void>,
): Promise<void> {
  const files = sideFilesAround(log)
  for (const { name, manifestHash } of sideFilesOf(log.entry)) {
    for (const each of manifestHash === undefined ? [name] : [name, `${name}.manifest`]) {
      const reader = await files?.open(each)
      if (reader) await reading(reader, () => visit(win32.basename(each), reader))
    }
  }
}
