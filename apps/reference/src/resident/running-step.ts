import { type ChildProcessByStdio, spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { closeSync, mkdirSync, openSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import type { Readable } from 'node:stream'
import { liveProcesses } from './process-table.js'
import { endProcessesOf, MARK_DESCRIPTOR, MARK_VARIABLE } from './step-processes.js'

/**
 * Ends what is left of the steps whose marks are in this folder, in case their watchers are slow or were killed too.
 * @returns The ids of the processes that cannot be ended.
 */
export async function endEarlierSteps(folder: string): Promise<number[]> {
  const marks = prepared(folder)
  const survivors = await Promise.all(readdirSync(marks).map((name) => endProcessesOf(join(marks, name))))
  return survivors.flat()
}

/** The system names an open file by its real path. */
function prepared(folder: string): string {
  mkdirSync(folder, { recursive: true, mode: 0o700 })
  return realpathSync(folder)
}

/** A step whose processes end if this process does. */
export class RunningStep {
  #hasSurvivors = false

  private constructor(private readonly markPath: string) {}

  /** What a command leaves running when it finishes by itself, such as a server, is left alone. */
  static async during<Result>(folder: string, work: (step: RunningStep) => Promise<Result>): Promise<Result> {
    const markPath = join(prepared(folder), randomUUID())
    writeFileSync(markPath, '', { mode: 0o600 })
    // It is detached, so that it outlives a kill of this process's whole group.
    const watcher = spawn(process.execPath, [join(__dirname, 'step-watcher.cjs'), markPath], {
      detached: true,
      stdio: ['pipe', 'ignore', 'ignore'],
      windowsHide: true,
    })
    await once(watcher, 'spawn')
    const step = new RunningStep(markPath)
    try {
      const result = await work(step)
      if (!step.#hasSurvivors) rmSync(markPath, { force: true })
      return result
    } catch (error) {
      await step.endProcesses()
      throw error
    } finally {
      watcher.kill()
    }
  }

  /** Starts the step's command, with this process's stdin and with pipes for its output. */
  spawn(
    program: string,
    args: readonly string[],
    env: NodeJS.ProcessEnv,
  ): ChildProcessByStdio<null, Readable, Readable> {
    const mark = openSync(this.markPath, 'r')
    const unused = new Array<'ignore'>(MARK_DESCRIPTOR - 3).fill('ignore')
    try {
      const child = spawn(program, args, {
        stdio: ['inherit', 'pipe', 'pipe', ...unused, mark],
        env: { ...env, [MARK_VARIABLE]: basename(this.markPath) },
      })
      const [command] = child.pid === undefined ? [] : liveProcesses(child.pid)
      if (command) writeFileSync(this.markPath, command.identity)
      return child as ChildProcessByStdio<null, Readable, Readable>
    } finally {
      closeSync(mark)
    }
  }

  /** If some cannot be ended, the mark stays, and the next step does not start beside them. */
  async endProcesses(): Promise<void> {
    const survivors = await endProcessesOf(this.markPath)
    this.#hasSurvivors = survivors.length > 0
  }
}
