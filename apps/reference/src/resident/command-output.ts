import type { ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { constants } from 'node:os'
import { PassThrough, type Readable, Transform, type Writable } from 'node:stream'
import { isatty } from 'node:tty'
import { environmentWith } from '../host/settings.js'
import type { RunningStep } from './running-step.js'

/** Output with no line feed is held no longer than this. */
const HELD_BYTES = 64 * 1024

export interface RunningCommand {
  /** Its stdout and stderr, merged line by line. It ends once `status` is known. */
  readonly output: PassThrough
  /** As a shell would give it. */
  readonly status: Promise<number>
}

/** Starts a command whose output goes to this process's own as it comes, and is copied. Rejects if it cannot start. */
export async function startCommand(
  [program = '', ...args]: readonly string[],
  env: Record<string, string>,
  step: RunningStep,
): Promise<RunningCommand> {
  const child = step.spawn(program, args, environmentWith(env))
  await once(child, 'spawn')
  const output = new PassThrough()
  const copies = [copy(child.stdout, process.stdout, output), copy(child.stderr, process.stderr, output)]
  const status = statusOf(child, step)
  void Promise.all([status, ...copies]).then(() => output.end())
  return { output, status }
}

function copy(from: Readable, through: Writable, into: PassThrough): Promise<unknown> {
  const lines = wholeLines()
  from.pipe(through, { end: false })
  from.pipe(lines, { end: false }).pipe(into, { end: false })
  from.on('close', () => lines.end())
  // If our reader has gone, the command learns of it as it would in a plain pipe.
  through.on('error', () => from.destroy())
  return once(lines, 'end')
}

/** So that one stream's bytes never land inside a word or character of the other's. */
function wholeLines(): Transform {
  let held = Buffer.alloc(0)
  return new Transform({
    transform(chunk: Buffer, _encoding, done) {
      const bytes = Buffer.concat([held, chunk])
      const end = bytes.lastIndexOf(0x0a) + 1 || (bytes.length > HELD_BYTES ? bytes.length : 0)
      held = bytes.subarray(end)
      done(null, bytes.subarray(0, end))
    },
    flush: (done) => done(null, held),
  })
}

/**
 * Signals go to the command, so that its step is still settled. A terminal's Ctrl-C reaches it by itself. A command
 * that is cut short, as a shell can be, may leave its children at work, so those are then ended.
 */
async function statusOf(child: ChildProcess, step: RunningStep): Promise<number> {
  let wasSignalled = false
  function forward(signal: NodeJS.Signals): void {
    wasSignalled = true
    if (signal !== 'SIGINT' || !isatty(0)) child.kill(signal)
  }
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const
  for (const signal of signals) process.on(signal, forward)
  const [code, signal] = (await once(child, 'exit')) as [number | null, NodeJS.Signals]
  if (wasSignalled || code === null) await step.endProcesses()
  for (const each of signals) process.off(each, forward)
  return code ?? 128 + constants.signals[signal]
}
