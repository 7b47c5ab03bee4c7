import { basename, win32 } from 'node:path'
import type { ByteReader } from '@verbatim/log-format'
import { type OpenLog, sideFilesOf } from '@verbatim/session-evidence/engine'
import { COMPRESSED } from '../sessions/discover.js'
import { reading } from './compare.js'

export function logNameOf(log: OpenLog): string {
  return basename(log.source.name, COMPRESSED)
}

/** Visits each of a log's side files that is still there, one open at a time. */
export async function forSideFiles(
  log: OpenLog,
  visit: (name: string, reader: ByteReader) => Promise<void>,
): Promise<void> {
  const { format } = log.head
  const files = log.source.sideFiles?.(format.sideFolder?.bind(format))
  for (const { name, manifestHash } of sideFilesOf(log.entry)) {
    for (const each of manifestHash === undefined ? [name] : [name, `${name}.manifest`]) {
      const reader = await files?.open(each)
      if (reader) await reading(reader, () => visit(win32.basename(each), reader))
    }
  }
}
