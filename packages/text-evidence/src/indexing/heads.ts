import {
  bytesReader,
  LogError,
  type LogFormat,
  type LogSource,
  readHead,
  reading,
} from '@verbatim/log-format'
import { type BlockIndex, emptyEntry } from '@verbatim/session-evidence/engine'
import type { LogFile } from '../logs/log-set.js'

/** As much of a log as can decide whose it is. */
export const HEAD_BYTES = 256 * 1024

/**
 * Notes in the index whose log a file is. A file that was emptied or overwritten leaves the index, which must not
 * keep the spills of the log that was there.
 * @throws {LogError}
 */
export async function noteHead(
  index: BlockIndex,
  formats: readonly LogFormat[],
  file: LogFile,
  source: LogSource,
): Promise<void> {
  const { name } = file
  if (file.size === 0) return index.set(name, undefined)
  const format = formats.find((each) => each.name === file.head?.format)
  if (file.head && format && !index.logs.summary(name))
    return index.set(
      name,
      emptyEntry({ ...file.head, format }, bytesReader(name, Buffer.alloc(0), file.version)),
    )

  await reading(source.open(), async (reader) => {
    const head = await readHead(reader, formats).catch((error) => {
      if (error instanceof LogError) index.set(name, undefined)
      throw error
    })
    if (!head) return index.set(name, undefined)
    const known = index.logs.summary(name)
    const isSameLog = known?.key === head.key && known.formatVersion === head.format.version
    if (isSameLog && known.version === reader.stamp.version) return
    // What is indexed of a log that has only grown is kept. Opening the log checks that it still holds.
    const hasGrown = isSameLog && known.indexedBytes > 0 && known.indexedBytes < reader.stamp.size
    if (hasGrown) return
    const isReadOn = isSameLog && (known.session.foldersRead?.offset ?? Infinity) < reader.stamp.size
    index.set(name, emptyEntry(isReadOn ? { ...head, session: known.session } : head, reader))
  })
}
