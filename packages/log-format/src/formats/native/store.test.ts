import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { scratchFolder } from '@verbatim/sample-logs'
import { afterEach, expect, test, vi } from 'vitest'
import { bytesReader, LogError, openNativeLog, readLog, verifiedReader } from '../../index.js'

const SESSION = { sessionId: 's1', tenantId: 't', projectId: 'p' }
const LARGE = 'é'.repeat(100_000)
const say = (content) => ({ type: 'message_completed', content })
const resultOf = (result) => ({
  type: 'tool_completed',
  toolUseId: 'u',
  toolName: 'sh',
  isError: false,
  result,
})

/** A host's store. A test makes it fail by replacing a method of `writes`. */
class MemoryStore {
  name = 'memory:s1'
  bytes = undefined
  files = new Map()
  appends = 0
  isLocked = false

  writes = {
    append: async (bytes, offset) => {
      await nextTurn()
      if (offset !== (this.bytes?.length ?? 0)) throw new LogError('log_locked', 'The end has moved.')
      this.add(bytes)
    },
    putSideFile: async (name, chunks) => {
      const all = []
      for await (const chunk of chunks) all.push(chunk)
      this.files.set(name, Buffer.concat(all))
    },
    setAside: async ({ name, offset, bytes }) => {
      this.files.set(name, bytes)
      this.bytes = this.bytes.subarray(0, offset)
    },
    unlock: async () => {
      this.isLocked = false
    },
  }

  add(bytes) {
    this.bytes = Buffer.concat([this.bytes ?? Buffer.alloc(0), bytes])
    this.appends++
  }

  async lock() {
    if (this.isLocked) throw new LogError('log_locked', 'Another writer has it.')
    this.isLocked = true
    return this.writes
  }

  async open() {
    if (!this.bytes) throw new LogError('log_not_found', 'Nothing is stored.')
    return bytesReader(this.name, this.bytes, `${this.appends}`)
  }

  sideFiles() {
    return { folder: '', open: async (name) => bytesReader(name, this.files.get(name), name) }
  }
}

async function write(options, events) {
  const log = await openNativeLog({ ...SESSION, ...options })
  await Promise.all(events.map((event) => log.append(event)))
  await log.close()
  return log
}

async function partsIn(store) {
  const parts = []
  for await (const line of readLog(store)) {
    expect([line.damage, line.flaw]).toEqual([undefined, undefined])
    parts.push(...line.parts)
  }
  return parts
}
const textsIn = async (store) => (await partsIn(store)).map((part) => part.text)

afterEach(() => vi.restoreAllMocks())

test('a folder and a store both get the bytes of version 1', async () => {
  vi.spyOn(Date, 'now').mockReturnValue(5)
  const events = [{ type: 'turn_started', turnId: 'one' }, resultOf('a\n'), { type: 'turn_completed' }]
  const records = [
    ['"session_started","sessionId":"s1","seq":1', ',"tenantId":"t","projectId":"p"'],
    ['"turn_started","sessionId":"s1","turnId":"one","seq":2', ''],
    [
      '"tool_completed","sessionId":"s1","turnId":"one","seq":3',
      ',"toolUseId":"u","toolName":"sh","isError":false,"result":"a\\n"',
    ],
    ['"turn_completed","sessionId":"s1","turnId":"one","seq":4', ''],
  ]
  let expected = ''
  let prev = 'null'
  for (const [envelope, payload] of records) {
    const line = `{"v":1,"type":${envelope},"ts":5,"prev":${prev}${payload}}`
    expected += `${line}\n`
    prev = `"${createHash('sha256').update(line).digest('hex')}"`
  }
  const store = new MemoryStore()
  await write({ store }, events)
  const { logPath } = await write({ folder: scratchFolder() }, events)
  expect([String(store.bytes), readFileSync(logPath, 'utf8')]).toEqual([expected, expected])
})

test('a store gives back records and side files, across reopening', async () => {
  const store = new MemoryStore()
  await write({ store }, [say('a')])
  await write({ store }, [resultOf(LARGE), say('b')])
  const [first, { sideFile }, last] = await partsIn(store)
  expect([first.text, last.text, last.seq]).toEqual(['a', 'b', 4])
  const manifest = async () => store.files.get(`${sideFile.name}.manifest`)
  const reader = verifiedReader(await store.sideFiles().open(sideFile.name), sideFile.manifestHash, manifest)
  expect(String(await reader.read(0, reader.stamp.size))).toBe(LARGE)
})

test('overlapping calls share an append, and none resolves before the store has its record', async () => {
  const store = new MemoryStore()
  const log = await openNativeLog({ ...SESSION, store })
  const calls = Array.from({ length: 100 }, async (_, at) => {
    const { seq } = await log.append(say(`word ${at}`))
    expect([seq, store.bytes.includes(`"word ${at}"`)]).toEqual([at + 2, true])
  })
  await Promise.all(calls)
  expect(store.appends).toBeLessThanOrEqual(3)
})

test('a second writer is refused, and one whose lock lapsed cannot write after its successor', async () => {
  const store = new MemoryStore()
  const first = await openNativeLog({ ...SESSION, store })
  await expect(openNativeLog({ ...SESSION, store })).rejects.toMatchObject({ code: 'log_locked' })
  expect(store.isLocked).toBe(true)
  store.isLocked = false
  await write({ store }, [say('successor')])
  await expect(first.append(say('stale'))).rejects.toMatchObject({ code: 'log_locked' })
  expect(await textsIn(store)).toEqual(['successor'])
})

test.each([
  ['nothing', () => 0, ['before', 'after'], 0],
  ['half', (length) => length >> 1, ['before', 'after'], 1],
  ['all but the line feed', (length) => length - 1, ['before', 'doubtful', 'after'], 0],
  ['all', (length) => length, ['before', 'doubtful', 'after'], 0],
])(
  'an append that stores %s and fails stops the writer until it is reopened',
  async (_name, kept, texts, copies) => {
    const store = new MemoryStore()
    const log = await openNativeLog({ ...SESSION, store })
    await log.append(say('before'))
    const append = vi.spyOn(store.writes, 'append').mockImplementationOnce(async (bytes) => {
      await nextTurn()
      store.add(bytes.subarray(0, kept(bytes.length)))
      throw new Error('connection reset')
    })
    const failure = {
      code: 'write_failed',
      message: expect.stringMatching(/^memory:s1 .*connection reset.*again/),
    }
    const outcomes = await Promise.allSettled([log.append(say('doubtful')), log.append(resultOf('queued'))])
    expect(outcomes).toMatchObject([{ reason: failure }, { reason: failure }])
    await expect(log.append(resultOf(LARGE))).rejects.toMatchObject(failure)
    expect(append).toHaveBeenCalledTimes(1)
    await log.close()

    await write({ store }, [say('after')])
    expect(await textsIn(store)).toEqual(texts)
    expect(store.files.size).toBe(copies)
    for (const name of store.files.keys()) expect(String(store.bytes)).toContain(`"savedAs":"${name}"`)
  },
)

test('a log that is torn in its first record is started again', async () => {
  const store = new MemoryStore()
  store.add(Buffer.from('{"v":1,"type":"session_st'))
  await write({ store }, [say('a')])
  expect(await partsIn(store)).toMatchObject([{ seq: 3, text: 'a' }])
})

test.each([
  ['is torn in a store with no setAside', 'write_failed', {}, '{"v":1,'],
  ["is another tenant's", 'scope_mismatch', { tenantId: 'other' }, ''],
])('a log that %s is left as it is, and unlocked', async (_name, code, options, tail) => {
  const store = new MemoryStore()
  await write({ store }, [say('a')])
  store.add(Buffer.from(tail))
  store.writes.setAside = undefined
  const before = store.bytes
  await expect(write({ store, ...options }, [])).rejects.toMatchObject({ code })
  expect([store.bytes, store.isLocked]).toEqual([before, false])
})

test('a store that cannot be read is not taken for an empty one', async () => {
  const store = new MemoryStore()
  store.open = () => Promise.reject(new Error('timed out'))
  await expect(write({ store }, [])).rejects.toThrow('timed out')
  expect([store.bytes, store.isLocked]).toEqual([undefined, false])
})

test.each([
  ['fails', () => Promise.reject(new Error('quota')), 'quota'],
  ['does not read its chunks', async () => {}, 'await every chunk'],
])('a putSideFile that %s costs only its record, and the stream is closed', async (_name, put, advice) => {
  const store = new MemoryStore()
  store.writes.putSideFile = put
  let isClosed = false
  async function* output() {
    try {
      yield* [LARGE, LARGE]
    } finally {
      isClosed = true
    }
  }
  const log = await openNativeLog({ ...SESSION, store })
  const failure = { code: 'write_failed', message: expect.stringContaining(advice) }
  await expect(log.append(resultOf(output()))).rejects.toMatchObject(failure)
  await log.append(say('next'))
  expect([await textsIn(store), isClosed]).toEqual([['next'], true])
})

test.each(['short', LARGE])("the error of the host's own stream reaches it unchanged (%#)", async (start) => {
  const store = new MemoryStore()
  const broken = new Error('the tool crashed')
  async function* output() {
    yield start
    throw broken
  }
  const log = await openNativeLog({ ...SESSION, store })
  await expect(log.append(resultOf(output()))).rejects.toBe(broken)
  await log.append(say('next'))
  expect(await textsIn(store)).toEqual(['next'])
})

test.each([{}, { store: {} }, { folder: 'logs', store: new MemoryStore() }])(
  'it takes either a folder or a store (%#)',
  (options) => expect(write(options, [])).rejects.toThrow('either a folder, or a store'),
)
