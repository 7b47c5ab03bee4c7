import type { ByteReader, LogSource } from '@verbatim/log-format'
import type { LogSet } from '../logs/log-set.js'

/** Counts what is read from logs and their side files, apart from the product's own count. */
export class ReadCount {
  bytes = 0

  ofSet(logs: LogSet): LogSet {
    return { ...logs, open: (file, upTo) => this.ofSource(logs.open(file, upTo)) }
  }

  ofSource(source: LogSource): LogSource {
    return {
      name: source.name,
      open: async () => this.#ofReader(await source.open()),
      sideFiles: (folderOf) => {
        const files = source.sideFiles?.(folderOf)
        const open = async (name: string): Promise<ByteReader | undefined> => {
          const reader = await files?.open(name)
          return reader && this.#ofReader(reader)
        }
        return files && { ...files, open }
      },
    }
  }

  #ofReader(reader: ByteReader): ByteReader {
    return {
      ...reader,
      read: (offset, length) => {
        this.bytes += length
        return reader.read(offset, length)
      },
    }
  }
}
