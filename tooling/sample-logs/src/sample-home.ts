import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, realpathSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { buffer, text } from 'node:stream/consumers'
import { fileURLToPath } from 'node:url'
import { type Agent, type SampleLog, type SampleOptions, scratchFolder, writeSample } from './sample-log.js'
import type { Step } from './steps.js'

/** The built command. */
export const COMMAND = fileURLToPath(
  new URL('../../../apps/reference/dist/bin/verbatim.cjs', import.meta.url),
)

/** The URL of a built subpath of the command's package, such as `handoff`. */
export function builtLibrary(subpath: string): string {
  return new URL(`../../../apps/reference/dist/lib/${subpath}.js`, import.meta.url).href
}

export const LOG_FOLDERS: Readonly<Record<Agent, string>> = {
  'claude-code': '.claude/projects/-shop',
  codex: '.codex/sessions/2026/01/01',
  pi: '.pi/agent/sessions/--shop--',
  native: 'verbatim/logs',
}

export interface Outcome {
  readonly status: number | null
  readonly bytes: Buffer
  readonly stdout: string
  readonly stderr: string
}

/** A scratch HOME with a project in it, and the built command run there. */
export class SampleHome {
  readonly project: string
  readonly env: Record<string, string>
  cwd: string

  constructor(readonly path = realpathSync(scratchFolder())) {
    this.cwd = this.project = join(path, 'shop')
    mkdirSync(join(this.project, '.git'), { recursive: true })
    const { PATH = '', TMPDIR = '/tmp' } = process.env
    this.env = { PATH, TMPDIR, TZ: 'UTC', HOME: path, VERBATIM_HOME: join(path, 'verbatim') }
  }

  /** A session of the project, where its agent would keep it. */
  add(agent: Agent, steps: Iterable<Step>, options?: SampleOptions): SampleLog {
    return writeSample(agent, steps, {
      folder: join(this.path, LOG_FOLDERS[agent]),
      cwd: this.project,
      ...options,
    })
  }

  write(relativePath: string, content: string | Uint8Array): string {
    const path = join(this.path, relativePath)
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, content)
    return path
  }

  start(...args: string[]): ChildProcessWithoutNullStreams {
    return spawn(process.execPath, [COMMAND, ...args], { cwd: this.cwd, env: this.env })
  }

  async run(...args: string[]): Promise<Outcome> {
    const child = this.start(...args)
    child.stdin.end()
    const [bytes, stderr, [status]] = await Promise.all([
      buffer(child.stdout),
      text(child.stderr),
      once(child, 'close'),
    ])
    return { status, bytes, stdout: String(bytes), stderr }
  }

  /** The JSON Lines that a command prints. */
  async json(...args: string[]): Promise<Record<string, unknown>[]> {
    const { stdout, stderr, status } = await this.run(...args, '--json')
    if (status === 2) throw new Error(stderr)
    return stdout.split('\n').flatMap((line) => (line ? JSON.parse(line) : []))
  }

  async matches(...args: string[]): Promise<Record<string, unknown>[]> {
    return (await this.json('search', ...args)).slice(0, -1)
  }

  async excerpts(...args: string[]): Promise<unknown[]> {
    return (await this.matches(...args)).map((match) => match.excerpt)
  }
}

/** A finished turn with these tool outputs. */
export function turn(...steps: (string | Step)[]): Step[] {
  return [
    { prompt: 'Go on.' },
    ...steps.map((step) => (typeof step === 'string' ? { output: step } : step)),
    { answer: 'Done.' },
  ]
}

/** A zstd frame of uncompressed blocks, and then `runs` blocks that each expand to 128 KiB of spaces. */
export function zstdOf(content: Buffer, runs = 0): Buffer {
  const BLOCK_BYTES = 128 * 1024
  const header = (size: number, type: number, isLast = 0): Buffer =>
    Buffer.from([(size << 3) | (type << 1) | isLast, size >> 5, size >> 13])
  const blocks: Buffer[] = []
  for (let at = 0; at < content.length; at += BLOCK_BYTES) {
    const block = content.subarray(at, at + BLOCK_BYTES)
    blocks.push(header(block.length, 0), block)
  }
  for (let run = 0; run < runs; run++) blocks.push(header(BLOCK_BYTES, 1), Buffer.from(' '))
  return Buffer.concat([Buffer.from('28b52ffd0038', 'hex'), ...blocks, header(0, 0, 1)])
}

/** Runs library code as if this process had been started in that home. */
export async function inHome<Result>({ env }: SampleHome, work: () => Promise<Result>): Promise<Result> {
  const before = { ...process.env }
  Object.assign(process.env, env)
  try {
    return await work()
  } finally {
    for (const name of Object.keys(env)) delete process.env[name]
    Object.assign(process.env, before)
  }
}
