import { basename, win32 } from 'node:path'
import { type ByteReader, COMPRESSED, reading } from '@verbatim/log-format'
import type { HeldLog, LogFile } from '@verbatim/text-evidence'

/** The name of a log's file once it is expanded, which is how a copy of it is kept. */
export function logNameOf({ name }: LogFile): string {
  return basename(name, COMPRESSED)
}

/** The names of a log's side files that are there and cannot be opened. */
export async function unreadableSideFiles({ sideFiles, sideFileNames }: HeldLog): Promise<string[]> {
  const unreadable: string[] = []
  for (const name of sideFileNames) {
    if (sideFiles?.version?.(name) === undefined) continue
    const reader = await sideFiles.open(name)
    if (reader) await reader.close()
    else unreadable.push(name)
  }
  return unreadable
}

/** Visits each of a log's side files that is still there, one open at a time. */
export async function forSideFiles(
  { sideFiles, sideFileNames }: HeldLog,
  visit: (name: string, reader: ByteReader) => Promise<void>,
): Promise<void> {
  for (const name of sideFileNames) {
    const reader = await sideFiles?.open(name)
    if (reader) await reading(reader, () => visit(win32.basename(name), reader))
  }
}
