import type { Progress } from '@verbatim/text-evidence'
import { sizeText } from '@verbatim/text-evidence/display'
import type { SingleBar } from 'cli-progress'
import { say } from './terminal.js'

const QUIET_MS = 400

/** Tells the person that logs are being indexed, once that takes long enough to notice: a bar, or in a pipe one line. */
export class IndexingProgress {
  readonly #startedAt = Date.now()
  #bar: SingleBar | undefined
  #hasSaid = false

  async show({ doneBytes, totalBytes }: Progress): Promise<void> {
    if (Date.now() - this.#startedAt < QUIET_MS) return
    if (!process.stderr.isTTY) {
      if (!this.#hasSaid)
        say(`Indexing ${sizeText(totalBytes)} of logs. Later commands will not wait for this.`)
      this.#hasSaid = true
      return
    }
    if (!this.#bar) {
      const { SingleBar, Presets } = (await import('cli-progress')).default
      const format = `Indexing {bar} {percentage}% of ${sizeText(totalBytes)}`
      this.#bar = new SingleBar({ format, clearOnComplete: true, linewrap: true }, Presets.shades_classic)
      this.#bar.start(totalBytes, doneBytes)
    }
    this.#bar.update(Math.min(doneBytes, totalBytes))
  }

  clear(): void {
    this.#bar?.stop()
    this.#bar = undefined
  }
}
