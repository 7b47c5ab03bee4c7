import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import type { Executor } from '@verbatim/text-evidence'
import type { Pool } from 'workerpool'

const MAX_THREADS = 8
/** Records die young, so a larger nursery is no faster; and V8 collects a heap sooner if it may not grow far. */
const THREAD_HEAP = { maxYoungGenerationSizeMb: 12, maxOldGenerationSizeMb: 512 }

/** Threads that index, and share a long search. Most commands need none, so nothing is loaded or started before the first task. */
export function threadPool(): Executor {
  const threads = Math.min(MAX_THREADS, availableParallelism())
  let running: Promise<Pool> | undefined

  async function start(): Promise<Pool> {
    const { pool } = await import('workerpool')
    return pool(join(__dirname, 'pool-thread.cjs'), {
      maxWorkers: threads,
      workerType: 'thread',
      workerThreadOpts: { resourceLimits: THREAD_HEAP },
      // A busy thread does not hear that it should end. It is ended anyway, which loses only its unfinished batch.
      workerTerminateTimeout: 1,
    })
  }
  return {
    threads,
    async run(task, onIndexed) {
      running ??= start()
      return (await running).exec('run', [task], { on: onIndexed })
    },
    async stop() {
      const stopping = running
      running = undefined
      await (await stopping)?.terminate(true)
    },
  }
}
