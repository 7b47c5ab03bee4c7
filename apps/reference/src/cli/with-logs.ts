import { type Logs, type Machine, withLogsOf } from '@verbatim/retention/machine'
import { openHost } from '../host/host.js'
import { IndexingProgress } from './progress.js'

export interface Showing {
  /** Takes the progress bar off the screen, before anything else is written to it. */
  clearProgress(): void
}

export type CommandMachine = Machine & Showing
export type CommandLogs = Logs & Showing

/** The frame of a command that reads logs. `beforeWaiting` runs whenever the command is about to wait for indexing. */
export async function withMachine<Result>(
  work: (machine: CommandMachine) => Promise<Result>,
  beforeWaiting?: () => Promise<void>,
): Promise<Result> {
  const progress = new IndexingProgress()
  const host = openHost({
    hasThreads: true,
    async onProgress(done) {
      await beforeWaiting?.()
      await progress.show(done)
    },
  })
  try {
    return await work({ ...(await host.machine()), clearProgress: () => progress.clear() })
  } finally {
    progress.clear()
    await host.stop()
  }
}

/** The same, for a command that works on the logs themselves, and not through a `TextEvidence`. */
export function withLogs<Result>(work: (logs: CommandLogs) => Promise<Result>): Promise<Result> {
  return withMachine((machine) => withLogsOf(machine, (logs) => work({ ...machine, ...logs })))
}
