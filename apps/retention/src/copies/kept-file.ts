import { expandingSource, type LogSource, type SideFiles, sideFilesIn } from '@verbatim/log-format'
import type { LogFile, ScopedLog } from '@verbatim/text-evidence'

/** A log on this machine. Its `name` is its path. */
export interface KeptFile extends LogFile {
  /** The archive's folder of its side files, which stand in for those that are gone. */
  readonly keptSides?: string
}

export type KeptLog = ScopedLog<KeptFile>

/** A log's bytes, with its side files wherever they are kept. */
export function openKept(file: KeptFile, upTo?: number): LogSource {
  const source = expandingSource(file.name, upTo)
  return { ...source, sideFiles: (folderOf) => withKeptSides(file, source.sideFiles?.(folderOf)) }
}

/** The side files that lie in a folder beside the log, and those that only the archive still has. */
export function keptSideFilesIn(file: KeptFile, folder: string | undefined): SideFiles | undefined {
  return withKeptSides(file, folder === undefined ? undefined : sideFilesIn(folder))
}

function withKeptSides({ keptSides, isCopy }: KeptFile, own: SideFiles | undefined): SideFiles | undefined {
  if (keptSides === undefined) return own
  const kept = sideFilesIn(keptSides)
  if (isCopy || !own) return kept
  return {
    folder: own.folder,
    open: async (name) => (await own.open(name)) ?? kept.open(name),
    version: (name) => own.version?.(name) ?? kept.version(name),
  }
}
