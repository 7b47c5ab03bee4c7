import { LogError } from '../../errors.js'
import { MAX_LINE_BYTES } from '../../framing/spans.js'
import type { JsonObject } from '../../json.js'
import { AppendQueue } from './append-queue.js'
import { linkTo } from './chain.js'
import { NATIVE_VERSION } from './decode.js'
import { type CheckedEvent, type NativeEvent, parseEvent } from './events.js'
import { jsonOf } from './json-values.js'
import { storeResult } from './spill.js'
import type { LockedStore } from './store.js'
import { inStore } from './store-errors.js'
import type { Tail } from './tail.js'

export interface NativeWriter {
  /**
   * Resolves when the record is durable, its spill included. Records go in the order of the calls, and calls that
   * overlap share an append to the store.
   */
  append(event: NativeEvent): Promise<{ readonly seq: number }>
  /** Waits for pending appends, and lets another writer in. */
  close(): Promise<void>
}

/** A record that has its place in the chain, and is on its way to the store. */
interface QueuedRecord {
  readonly seq: number
  readonly durable: Promise<void>
}

/** Turns events into chained records, whatever the store. */
export class Writer implements NativeWriter {
  readonly #lines: AppendQueue
  #seq: number
  #prev: string | null
  #turnId: string | undefined
  /** Settles once every earlier event has been queued or refused. A spill makes later events wait here. */
  #earlierEvents: Promise<unknown> = Promise.resolve()
  readonly #pending = new Set<Promise<unknown>>()
  #closing: Promise<void> | undefined

  constructor(
    private readonly logName: string,
    private readonly sessionId: string,
    private readonly store: LockedStore,
    tail: Pick<Tail, 'seq' | 'prev' | 'endOffset'>,
  ) {
    const append: LockedStore['append'] = (bytes, offset) =>
      inStore(logName, () => store.append(bytes, offset))
    this.#lines = new AppendQueue(append, tail.endOffset)
    this.#seq = tail.seq
    this.#prev = tail.prev
  }

  async append(input: NativeEvent): Promise<{ seq: number }> {
    if (this.#closing)
      throw new LogError('write_failed', `${this.logName} is closed. Open it again to append.`)
    const event = parseEvent(input)
    const queued = this.#earlierEvents.then(() => this.#queueEvent(event))
    this.#earlierEvents = queued.catch(() => {})
    const stored = queued.then(async ({ seq, durable }) => {
      await durable
      return { seq }
    })
    this.#pending.add(stored)
    return stored.finally(() => this.#pending.delete(stored))
  }

  close(): Promise<void> {
    this.#closing ??= Promise.allSettled(this.#pending).then(() =>
      inStore(this.logName, () => this.store.unlock()),
    )
    return this.#closing
  }

  async #queueEvent(event: CheckedEvent): Promise<QueuedRecord> {
    this.#lines.throwIfFailed()
    const turnId = event.turnId ?? this.#turnId
    let payload: JsonObject = event
    if (event.type === 'tool_completed') {
      const stored = await storeResult(event.result, (name, chunks) =>
        inStore(this.logName, () => this.store.putSideFile(name, chunks)),
      )
      const isError = typeof event.isError === 'function' ? event.isError() : event.isError
      payload = { ...event, ...stored, isError }
    }
    const queued = this.queueRecord({ ...payload, turnId })
    const endsTurn = event.type === 'turn_completed' || event.type === 'turn_failed'
    if (event.type === 'turn_started') this.#turnId = turnId
    if (endsTurn && turnId === this.#turnId) this.#turnId = undefined
    return queued
  }

  queueRecord({ type, turnId, ...payload }: JsonObject): QueuedRecord {
    const seq = this.#seq + 1
    const { sessionId } = this
    const envelope = { v: NATIVE_VERSION, type, sessionId, turnId, seq, ts: Date.now(), prev: this.#prev }
    const line = lineOf({ ...envelope, ...payload })
    const durable = this.#lines.add(line)
    this.#seq = seq
    this.#prev = linkTo(line.subarray(0, -1))
    return { seq, durable }
  }
}

function lineOf(record: JsonObject): Buffer {
  const line = Buffer.from(`${jsonOf(record, 'event')}\n`)
  if (line.length <= MAX_LINE_BYTES) return line
  throw new LogError(
    'invalid_record',
    `The record has ${line.length} bytes, and the limit is 64 MiB. Split it. Nothing was written.`,
  )
}
