import type { SingleBar } from 'cli-progress'
import type { Context } from '../search/freshness.js'
import { Indexer, type Progress } from '../search/indexer.js'
import { sizeText } from '../search/wording.js'
import { Logs } from '../sessions/logs.js'
import { say } from './terminal.js'

const QUIET_MS = 400

export interface CommandContext extends Context {
  readonly indexer: Indexer
  /** Takes the progress bar off the screen, before anything else is written to it. */
  clearProgress(): void
}

/** The frame of a command that reads logs. `beforeWaiting` runs whenever the command is about to wait for indexing. */
export async function withLogs<Result>(
  work: (context: CommandContext) => Promise<Result>,
  beforeWaiting?: () => Promise<void>,
): Promise<Result> {
  const logs = await Logs.load()
  const indexer = new Indexer(logs)
  const startedAt = Date.now()
  let bar: SingleBar | undefined
  let hasSaid = false
  const clearProgress = (): void => {
    bar?.stop()
    bar = undefined
  }

  async function onProgress({ doneBytes, totalBytes }: Progress): Promise<void> {
    await beforeWaiting?.()
    if (Date.now() - startedAt < QUIET_MS) return
    if (!process.stderr.isTTY) {
      if (!hasSaid) say(`Indexing ${sizeText(totalBytes)} of logs. Later commands will not wait for this.`)
      hasSaid = true
      return
    }
    if (!bar) {
      const { SingleBar, Presets } = (await import('cli-progress')).default
      bar = new SingleBar(
        {
          format: `Indexing {bar} {percentage}% of ${sizeText(totalBytes)}`,
          clearOnComplete: true,
          linewrap: true,
        },
        Presets.shades_classic,
      )
      bar.start(totalBytes, doneBytes)
    }
    bar.update(Math.min(doneBytes, totalBytes))
  }

  return logs.use(async () => {
    try {
      return await work({ logs, indexer, onProgress, clearProgress })
    } finally {
      clearProgress()
      await indexer.stop()
    }
  })
}

/** For a process that serves many requests. */
export async function serverContext(): Promise<Required<Pick<Context, 'logs' | 'indexer'>>> {
  const logs = await Logs.load()
  logs.watchWith(new (await import('../sessions/folder-watch.js')).FolderWatch())
  return { logs, indexer: new Indexer(logs) }
}
