import { type FileHandle, mkdir, open, writeFile } from 'node:fs/promises'
import { dirname, join, resolve } from 'node:path'
import { LogError } from '../../errors.js'
import { MAX_LINE_BYTES } from '../../framing/spans.js'
import { readHead } from '../../head.js'
import type { JsonObject } from '../../json.js'
import { openFile } from '../../source/file-source.js'
import { linkTo } from './chain.js'
import { NATIVE_VERSION } from './decode.js'
import { type NativeEvent, parseEvent } from './events.js'
import { native } from './index.js'
import { lockFolder, type Unlock } from './lock.js'
import { storeResult, syncFolder } from './spill.js'
import { readTail, type Tail } from './tail.js'

export interface NativeLogOptions {
  /** The log is `<folder>/<sessionId>.jsonl`. The folder is made if it is missing. */
  readonly folder: string
  readonly sessionId: string
  readonly tenantId: string
  readonly projectId: string
  readonly cwd?: string
}

export interface NativeLogWriter {
  readonly logPath: string
  /**
   * Resolves when the record is durable: synced to disk, its spill included. Records go in the order of the
   * calls, and calls that overlap share a sync.
   */
  append(event: NativeEvent): Promise<{ readonly seq: number }>
  /** Waits for pending appends, and lets another writer in. */
  close(): Promise<void>
}

/**
 * Starts a native log, or goes on with one. A torn last line is set aside and recorded as `log_repaired`.
 * @throws {LogError} `log_locked`, `scope_mismatch`, `not_a_log`, `invalid_record`, `write_failed`
 */
export async function openNativeLog(options: NativeLogOptions): Promise<NativeLogWriter> {
  const { sessionId, tenantId, projectId, cwd } = options
  if (
    !/^\w[\w.-]{0,127}$/.test(sessionId ?? '') ||
    [tenantId, projectId].some((id) => typeof id !== 'string' || id === '')
  ) {
    throw new LogError(
      'invalid_record',
      'Pass a tenantId, a projectId, and a sessionId of up to 128 letters, digits, dots, dashes or underscores.',
    )
  }
  const logPath = resolve(options.folder, `${sessionId}.jsonl`)
  const ownFolder = dirname(native.sideFolder(logPath))
  let unlock: Unlock | undefined
  let handle: FileHandle | undefined
  try {
    await mkdir(native.sideFolder(logPath), { recursive: true, mode: 0o700 })
    unlock = await lockFolder(ownFolder)
    handle = await open(logPath, 'a', 0o600)
    const { tail, size } = await inspect(logPath, options)
    if (tail.lacksLineFeed) await handle.writeFile('\n')
    const savedAs = `torn-${tail.seq + 1}-${Date.now()}.bin`
    if (tail.torn.length > 0) {
      await writeFile(join(ownFolder, savedAs), tail.torn, { mode: 0o600, flush: true })
      await handle.truncate(size - tail.torn.length)
    }
    const writer = new Writer(logPath, sessionId, handle, tail, unlock)
    if (tail.prev === null) await writer.write({ type: 'session_started', tenantId, projectId, cwd })
    if (tail.torn.length > 0)
      await writer.write({ type: 'log_repaired', tornBytes: tail.torn.length, savedAs })
    await handle.datasync()
    for (const folder of [ownFolder, dirname(logPath)]) await syncFolder(folder)
    return writer
  } catch (error) {
    await handle?.close()
    await unlock?.()
    throw asLogError(error, logPath)
  }
}

async function inspect(logPath: string, options: NativeLogOptions): Promise<{ tail: Tail; size: number }> {
  const reader = openFile(logPath)
  try {
    const session = (await readHead(reader, [native]))?.session
    if (
      session &&
      (['sessionId', 'tenantId', 'projectId'] as const).some((id) => session[id] !== options[id])
    ) {
      throw new LogError(
        'scope_mismatch',
        `${logPath} is not a log of this session, tenant and project. Use another sessionId.`,
      )
    }
    return { tail: await readTail(reader), size: reader.stamp.size }
  } finally {
    await reader.close()
  }
}

function asLogError(cause: unknown, logPath: string): unknown {
  const { syscall, code } = Object(cause) as NodeJS.ErrnoException
  if (!syscall) return cause
  return new LogError(
    'write_failed',
    `${logPath} could not be written (${code}). Check the disk, then open the log again.`,
    { cause },
  )
}

class Writer implements NativeLogWriter {
  #seq: number
  #prev: string | null
  #turnId: string | undefined
  #queue: Promise<unknown> = Promise.resolve()
  #pending = new Set<Promise<unknown>>()
  #syncing: Promise<void> | undefined
  #durableSeq = 0
  #closing: Promise<void> | undefined
  /** After a failed write or sync the file's end is unknown, and only opening it again can repair that. */
  #failure: unknown

  constructor(
    readonly logPath: string,
    private readonly sessionId: string,
    private readonly handle: FileHandle,
    tail: Tail,
    private readonly unlock: Unlock,
  ) {
    this.#seq = tail.seq
    this.#prev = tail.prev
  }

  async append(input: NativeEvent): Promise<{ seq: number }> {
    if (this.#closing)
      throw new LogError('write_failed', `${this.logPath} is closed. Open it again to append.`)
    const event = parseEvent(input)
    const written = this.#queue.then(() => this.#record(event))
    this.#queue = written.catch(() => {})
    const durable = written.then((seq) => this.#syncThrough(seq))
    this.#pending.add(durable)
    try {
      return await durable
    } catch (error) {
      throw asLogError(error, this.logPath)
    } finally {
      this.#pending.delete(durable)
    }
  }

  close(): Promise<void> {
    this.#closing ??= Promise.allSettled(this.#pending)
      .then(() => this.handle.close())
      .finally(this.unlock)
    return this.#closing
  }

  async #record(event: NativeEvent): Promise<number> {
    const turnId = event.turnId ?? this.#turnId
    let payload: JsonObject = event
    if (event.type === 'tool_completed') {
      const stored = await storeResult(event.result, native.sideFolder(this.logPath))
      payload = {
        ...event,
        ...stored,
        isError: typeof event.isError === 'function' ? event.isError() : event.isError,
      }
    }
    const seq = await this.write({ ...payload, turnId })
    if (event.type === 'turn_started') this.#turnId = turnId
    if ((event.type === 'turn_completed' || event.type === 'turn_failed') && turnId === this.#turnId)
      this.#turnId = undefined
    return seq
  }

  async write({ type, turnId, ...payload }: JsonObject): Promise<number> {
    const envelope = {
      v: NATIVE_VERSION,
      type,
      sessionId: this.sessionId,
      turnId,
      seq: this.#seq + 1,
      ts: Date.now(),
      prev: this.#prev,
    }
    const line = Buffer.from(`${JSON.stringify({ ...envelope, ...payload })}\n`)
    if (line.length > MAX_LINE_BYTES) {
      throw new LogError(
        'invalid_record',
        `The record has ${line.length} bytes, and the limit is 64 MiB. Split it. Nothing was written.`,
      )
    }
    this.unlock.confirm()
    await this.#guarded(() => this.handle.writeFile(line))
    this.#prev = linkTo(line.subarray(0, -1))
    return ++this.#seq
  }

  async #syncThrough(seq: number): Promise<{ seq: number }> {
    while (this.#durableSeq < seq) {
      this.#syncing ??= this.#guarded(async () => {
        const written = this.#seq
        await this.handle.datasync()
        this.#durableSeq = written
      }).finally(() => {
        this.#syncing = undefined
      })
      await this.#syncing
    }
    return { seq }
  }

  async #guarded(action: () => Promise<void>): Promise<void> {
    if (this.#failure) throw this.#failure
    try {
      await action()
    } catch (error) {
      this.#failure = error
      throw error
    }
  }
}
