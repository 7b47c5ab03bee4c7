// One of the indexer's threads. It writes segments, and leaves the manifest to the main thread.
import { parentPort } from 'node:worker_threads'
import { LogError } from '@verbatim/log-format'

import { Logs } from '../sessions/logs.js'
import type { Batch, ThreadMessage } from './indexer.js'

const REPORT_BYTES = 8 * 1024 * 1024

const send = (message: ThreadMessage): void => parentPort?.postMessage(message)
const loaded = Logs.load()

parentPort?.on('message', async ({ files, known }: Batch) => {
  const logs = await loaded
  logs.index.adopt(known)
  let unreported = 0
  for (const file of files) {
    let reached = logs.index.logs.summary(file.path)?.indexedBytes ?? 0
    const onProgress = (offset: number): void => {
      unreported += Math.max(0, offset - reached)
      reached = offset
      if (unreported < REPORT_BYTES) return
      send({ indexedBytes: unreported })
      unreported = 0
    }
    await logs
      .open(file, async () => {}, { onProgress })
      .catch((error) => {
        // The search opens this log again, and reports it.
        if (!(error instanceof LogError)) throw error
      })
  }
  send({ indexedBytes: unreported })
  send({ changes: await logs.index.handOver() })
})
