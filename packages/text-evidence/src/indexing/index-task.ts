import { builtInFormats, LogError, type LogFormat } from '@verbatim/log-format'
import { BlockIndex, Budget, folderStore, type IndexChanges } from '@verbatim/session-evidence/engine'
import type { LogFile, LogSet } from '../logs/log-set.js'
import type { IndexTask, IndexTaskResult } from './background.js'
import { namedSource } from './named-source.js'
import { withOpenLog } from './open-log.js'

const REPORT_BYTES = 8 * 1024 * 1024

/** The same logs, folder and formats as the thread that sent the task has. */
export interface IndexTaskOptions<File extends LogFile> {
  readonly logs: Pick<LogSet<File>, 'open'>
  readonly indexDir: string
  readonly formats?: readonly LogFormat[]
  readonly onIndexed?: (bytes: number) => void
}

/** What an executor's thread does with a task. It writes segments, and leaves the manifest to the thread that asked. */
export async function runIndexTask<File extends LogFile>(
  { files, known }: IndexTask<File>,
  { logs, indexDir, formats = builtInFormats, onIndexed }: IndexTaskOptions<File>,
): Promise<IndexTaskResult> {
  const index = new BlockIndex(folderStore(indexDir), new Budget())
  index.adopt(known as IndexChanges)
  let unreported = 0
  for (const file of files) {
    let reached = index.logs.summary(file.name)?.indexedBytes ?? 0
    function onProgress(offset: number): void {
      unreported += Math.max(0, offset - reached)
      reached = offset
      if (unreported < REPORT_BYTES) return
      onIndexed?.(unreported)
      unreported = 0
    }
    const opening = {
      index,
      formats,
      source: namedSource(logs, file),
      trustsSideFiles: () => false,
      onProgress,
    }
    await withOpenLog(opening, async () => {}).catch((error) => {
      // The call that wants this log opens it again, and reports it.
      if (!(error instanceof LogError)) throw error
    })
  }
  onIndexed?.(unreported)
  const changes = await index.handOver()
  if (!index.store.isDurable())
    throw new Error(`${indexDir} cannot be written, so a thread cannot index into it.`)
  return { changes }
}
