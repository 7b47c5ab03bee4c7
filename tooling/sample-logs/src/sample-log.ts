import { appendFileSync, mkdirSync, mkdtempSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { claudeCode } from './claude-code.js'
import { codex } from './codex.js'
import { native } from './native.js'
import { pi } from './pi.js'
import { Random } from './random.js'
import type { Pen, Said, Step, Truth } from './steps.js'

const DIALECTS = { 'claude-code': claudeCode, codex, pi, native }
export type Agent = keyof typeof DIALECTS
export const AGENTS = Object.keys(DIALECTS) as Agent[]

export interface SampleOptions {
  /** Default: a new scratch folder. */
  readonly folder?: string
  readonly seed?: number
  readonly sessionId?: string
  readonly cwd?: string
  /** The first record's time. Each later one is a second on. */
  readonly startAt?: number
  /** Turn it off for a log that is too large to remember. */
  readonly keepsTruth?: boolean
}

export function scratchFolder(): string {
  return mkdtempSync(join(tmpdir(), 'sample-'))
}

let samples = 0

/** A log on disk, to which steps can be appended. */
export class SampleLog implements Pen {
  readonly tenantId = 'tenant'
  readonly projectId = 'project'
  readonly random: Random
  readonly sessionId: string
  readonly cwd: string
  readonly path: string
  readonly truth: Truth[] = []
  /** Of every file that belongs to the log. */
  bytes = 0
  previous: string | undefined
  seq = 1
  turnId: string | undefined
  #time: number
  #unwritten = ''
  readonly #write: (step: Step) => void

  constructor(
    readonly agent: Agent,
    private readonly options: SampleOptions = {},
  ) {
    this.random = new Random(Math.imul(options.seed ?? ++samples, 0x9e3779b1) ^ agent.length)
    this.sessionId = options.sessionId ?? this.random.uuid()
    this.cwd = options.cwd ?? '/srv/shop'
    this.path = join(options.folder ?? scratchFolder(), `${this.sessionId}.jsonl`)
    this.#time = options.startAt ?? Date.UTC(2026, 0, 1)
    this.file(this.path, '')
    this.#write = DIALECTS[agent](this)
  }

  get scope(): { tenantId: string; projectId: string; sessionId: string } {
    return { tenantId: this.tenantId, projectId: this.projectId, sessionId: this.sessionId }
  }

  append(steps: Iterable<Step>): this {
    for (const step of steps) this.#write(step)
    appendFileSync(this.path, this.#unwritten)
    this.#unwritten = ''
    return this
  }

  now(): number {
    this.#time += 1000
    return this.#time
  }

  line(record: object, ...parts: Said[]): void {
    this.previous = JSON.stringify(record)
    this.#unwritten += `${this.previous}\n`
    this.bytes += Buffer.byteLength(this.previous) + 1
    const { seq, turnId } = this
    if (this.options.keepsTruth ?? true)
      this.truth.push(
        ...parts.map((said, part) => ({
          ...said,
          seq,
          part,
          turnId,
          retained: said.retained ?? ('full' as const),
        })),
      )
    this.seq++
  }

  file(path: string, content: string | Buffer): void {
    const target = resolve(dirname(this.path), path)
    mkdirSync(dirname(target), { recursive: true })
    writeFileSync(target, content)
    this.bytes += Buffer.byteLength(content)
  }
}

export function writeSample(agent: Agent, steps: Iterable<Step>, options?: SampleOptions): SampleLog {
  return new SampleLog(agent, options).append(steps)
}
