import type { LogSource } from '@verbatim/log-format'
import type { LogFile, LogSet } from '../logs/log-set.js'

/** A set's source for a file, under the name by which the file is listed, since the index goes by that name. */
export function namedSource<File extends LogFile>(
  logs: Pick<LogSet<File>, 'open'>,
  file: File,
  upTo?: number,
): LogSource {
  const source = logs.open(file, upTo)
  return {
    name: file.name,
    open: (signal) => source.open(signal),
    sideFiles: (folderOf) => source.sideFiles?.(folderOf),
  }
}
