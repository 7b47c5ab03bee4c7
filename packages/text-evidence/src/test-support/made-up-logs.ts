import { cpSync, existsSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { type Agent, SampleLog, type Step, scratchFolder, type Truth, zstdOf } from '@verbatim/sample-logs'

export const START = Date.UTC(2026, 0, 1)

/** A part that a reader must find. */
export interface KnownPart extends Truth {
  /** The same on every copy of it, in any log. */
  readonly event: string
  readonly recordedAt: number | undefined
  readonly recordBytes: number
}

export interface LogOptions {
  readonly seed?: number
  readonly startAt?: number
  /** How far the clock moves from one record to the next. Default: a second. */
  readonly tick?: () => number
  /** Its records have no times. */
  readonly isUndated?: boolean
}

/** A sample log that can be forked, compressed and given any clock, and that knows which of its parts are copies. */
export class MadeUpLog {
  readonly parts: KnownPart[] = []
  /** The parts of another log that this one points to as its history. */
  readonly inherited: KnownPart[] = []
  readonly sessionId: string
  path: string
  /** Of the last record. */
  time: number
  readonly #sample: SampleLog
  #steps = 0

  constructor(
    readonly agent: Agent,
    readonly folder = scratchFolder(),
    { seed, startAt = START, tick = () => 1000, isUndated }: LogOptions = {},
  ) {
    const sample = new SampleLog(agent, { folder, seed, startAt: startAt - 1000 }).append([])
    this.#sample = sample
    this.sessionId = sample.sessionId
    this.path = sample.path
    this.time = startAt
    sample.now = () => {
      this.time += tick()
      return this.time
    }
    if (isUndated) this.#editHeader((header) => ({ ...header, timestamp: undefined }))
    const writeLine = sample.line.bind(sample)
    sample.line = (record, ...said) =>
      writeLine(isUndated ? { ...record, timestamp: undefined } : record, ...said)
  }

  append(steps: readonly Step[]): this {
    const { truth } = this.#sample
    const events: string[] = []
    const firstNew = truth.length
    for (const step of steps) {
      this.#sample.append([step])
      this.#steps++
      for (const { source } of truth.slice(firstNew + events.length))
        events.push(`${this.sessionId} step ${this.#steps} ${source}`)
    }
    const lines = this.#lines()
    for (const [at, part] of truth.slice(firstNew).entries())
      this.parts.push({ ...part, event: events[at] as string, ...factsOf(lines[part.seq - 1] as string) })
    return this
  }

  /** Starts this log with a copy of another's records, as its agent does for a fork. Codex gives them new times. */
  copyHistoryOf(parent: MadeUpLog): this {
    if (this.agent === 'pi') this.#editHeader((header) => ({ ...header, parentSession: parent.path }))
    if (this.agent === 'codex') this.#addToPayload({ forked_from_id: parent.sessionId })
    const sideFolder = join(parent.folder, parent.sessionId)
    if (existsSync(sideFolder)) cpSync(sideFolder, join(this.folder, this.sessionId), { recursive: true })
    for (const line of parent.#lines().slice(1)) {
      const record = JSON.parse(line.replaceAll(parent.sessionId, this.sessionId))
      if (this.agent === 'codex') record.timestamp = new Date(this.#sample.now()).toISOString()
      this.#sample.line(record)
    }
    this.#sample.append([])
    const lines = this.#lines()
    for (const part of parent.parts) this.parts.push({ ...part, ...factsOf(lines[part.seq - 1] as string) })
    return this
  }

  /** Makes this a Codex fork that only says where in another log its history ends. */
  pointTo(parent: MadeUpLog): this {
    const base = { thread_id: parent.sessionId, end_byte_offset: statSync(parent.path).size }
    this.#addToPayload({ forked_from_id: parent.sessionId, history_base: base })
    this.inherited.push(...parent.inherited, ...parent.parts)
    return this
  }

  /** Nothing can be appended afterwards. */
  compress(): this {
    writeFileSync(`${this.path}.zst`, zstdOf(readFileSync(this.path)))
    rmSync(this.path)
    this.path += '.zst'
    return this
  }

  setFileTime(time: number): this {
    utimesSync(this.path, new Date(time), new Date(time))
    return this
  }

  #lines(): string[] {
    return readFileSync(this.path, 'utf8').split('\n').slice(0, -1)
  }

  #addToPayload(fields: object): void {
    this.#editHeader((header) => ({ ...header, payload: { ...header.payload, ...fields } }))
  }

  /** Only while the header is all that the log has. */
  #editHeader(edit: (header: { payload?: object }) => object): void {
    writeFileSync(this.path, `${JSON.stringify(edit(JSON.parse(readFileSync(this.path, 'utf8'))))}\n`)
  }
}

function factsOf(line: string): Pick<KnownPart, 'recordedAt' | 'recordBytes'> {
  const { timestamp, ts } = JSON.parse(line)
  return { recordedAt: timestamp ? Date.parse(timestamp) : ts, recordBytes: Buffer.byteLength(line) }
}
