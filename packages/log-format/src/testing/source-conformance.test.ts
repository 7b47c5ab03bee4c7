import { randomUUID } from 'node:crypto'
import { appendFileSync, mkdirSync, renameSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { join, posix, win32 } from 'node:path'
import { scratchFolder } from '@verbatim/sample-logs'
import { describe, expect, test } from 'vitest'
import { fileSource, LogError, native } from '../index.js'
import { sourceConformanceChecks } from './index.js'

const putSideFile = ({ path }, name, bytes) => writeFileSync(join(native.sideFolder(path), name), bytes)

const onFiles = {
  create(bytes, sideFiles) {
    const path = join(scratchFolder(), 'log.jsonl')
    mkdirSync(native.sideFolder(path), { recursive: true })
    writeFileSync(path, bytes)
    for (const [name, content] of sideFiles) putSideFile({ path }, name, content)
    return { path, source: fileSource(path) }
  },
  append: ({ path }, bytes) => appendFileSync(path, bytes),
  rewrite: ({ path }, bytes) => writeFileSync(path, bytes),
  replace({ path }, bytes) {
    writeFileSync(`${path}.new`, bytes)
    renameSync(`${path}.new`, path)
  },
  remove: ({ path }) => rmSync(path),
  lose: ({ path }) => truncateSync(path, 10),
  rewriteSideFile: putSideFile,
}

const newFile = (bytes) => ({ bytes, identity: randomUUID(), version: randomUUID() })
const setBytes = (file, bytes) => Object.assign(file, { bytes, version: randomUUID() })
const stampOf = ({ bytes, identity, version }) => ({ size: bytes.length, identity, version })

async function exactRange({ bytes }, offset, length) {
  if (offset + length > bytes.length) throw new LogError('log_changed', 'The range is gone.')
  return bytes.subarray(offset, offset + length)
}

/** The steps of a sound source in memory. A test breaks it by replacing one. */
const SOUND = {
  name: () => randomUUID(),
  find(log) {
    if (!log.file) throw new LogError('log_not_found', 'The log is gone.')
    return log.file
  },
  stamp: stampOf,
  sideStamp: stampOf,
  read: exactRange,
  sideRead: exactRange,
  reader: (reader, _file) => reader,
  baseName: win32.basename,
  findSide: (log, name) => log.sides.get(name),
  quickVersion: (file) => file?.version,
  sideFiles: (sideFiles) => sideFiles,
}

function inMemory(faults = {}) {
  const steps = { ...SOUND, ...faults }
  const readerOf = (file, stamp, read) => ({
    name: 'memory',
    stamp: stamp(file),
    read: (offset, length) => read(file, offset, length),
    currentStamp: async () => stamp(file),
    close: async () => {},
  })
  function sourceOf(log) {
    const sideFile = (name) => steps.findSide(log, steps.baseName(name))
    return {
      name: steps.name(),
      open: async () => steps.reader(readerOf(steps.find(log), steps.stamp, steps.read), log.file),
      sideFiles: () =>
        steps.sideFiles({
          folder: '',
          open: async (name) => sideFile(name) && readerOf(sideFile(name), steps.sideStamp, steps.sideRead),
          version: (name) => steps.quickVersion(sideFile(name)),
        }),
    }
  }
  return {
    create(bytes, sideFiles) {
      const sides = new Map([...sideFiles].map(([name, content]) => [name, newFile(content)]))
      const log = { file: newFile(bytes), sides }
      return Object.assign(log, { source: sourceOf(log) })
    },
    append: ({ file }, bytes) => setBytes(file, Buffer.concat([file.bytes, bytes])),
    rewrite: ({ file }, bytes) => setBytes(file, bytes),
    replace: (log, bytes) => Object.assign(log, { file: newFile(bytes) }),
    remove: (log) => Object.assign(log, { file: undefined }),
    lose: ({ file }) => Object.assign(file, { bytes: Buffer.alloc(0) }),
    rewriteSideFile: ({ sides }, name, bytes) => setBytes(sides.get(name), bytes),
  }
}

/** Each reader keeps the bytes that it opened, and knows of no later change. */
const snapshots = inMemory({ find: (log) => ({ ...SOUND.find(log) }) })

describe.each([
  ['fileSource', onFiles],
  ['a source in memory', inMemory()],
  ['a source of snapshots', snapshots],
])('%s', (_name, fixture) => {
  for (const { name, run } of sourceConformanceChecks(fixture)) test(name, run)
})

const stampWith = (fields) => (file) => ({ ...stampOf(file), ...fields(file) })
const readWith = (change) => async (file, offset, length) => change(await exactRange(file, offset, length))
const clamped = async ({ bytes }, offset, length) => bytes.subarray(offset, offset + length)
const refuse = () => {
  throw new Error('no such key')
}
const scratch = Buffer.alloc(400_000)
const everySideFile = new Map()

const FAULTS = [
  ['name of its own', 'no other log has', { name: () => 'log' }],
  ['exactly the range', 'undecoded', { read: readWith((bytes) => Buffer.from(bytes.toString())) }],
  ['exactly the range', 'Buffer.from', { read: readWith((bytes) => new Uint8Array(bytes)) }],
  ['exactly the range', 'empty ones too', { read: readWith((bytes) => (bytes.length ? bytes : refuse())) }],
  ['exactly the range', 'Never give fewer', { read: clamped }],
  ['plain stamp', 'as a number', { stamp: stampWith(({ bytes }) => ({ size: `${bytes.length}` })) }],
  ['plain stamp', 'must be strings', { stamp: stampWith(() => ({ version: 1 })) }],
  ['plain stamp', 'must equal stamp', { stamp: stampWith(() => ({ version: randomUUID() })) }],
  ['plain stamp', 'not from the clock', { find: (log) => ({ ...log.file, version: randomUUID() }) }],
  ['empty log', 'size of 0', { find: ({ file }) => (file.bytes.length ? file : refuse()) }],
  ['at once', 'its own Buffer', { read: readWith((bytes) => scratch.subarray(0, bytes.copy(scratch))) }],
  [
    'at once',
    'Closing one reader',
    { reader: (reader, file) => ({ ...reader, close: async () => setBytes(file, Buffer.alloc(0)) }) },
  ],
  [
    'when the log grows',
    'Take it once',
    { reader: (reader, file) => Object.defineProperty(reader, 'stamp', { get: () => stampOf(file) }) },
  ],
  [
    'when the log grows',
    'still give its bytes',
    {
      reader: (reader, file) => ({
        ...reader,
        read: async (...range) => (file.version === reader.stamp.version ? reader.read(...range) : refuse()),
      }),
    },
  ],
  [
    'when the log grows',
    'looks like a rewrite',
    {
      reader: (reader, file) => ({
        ...reader,
        currentStamp: async () => ({ ...reader.stamp, version: file.version }),
      }),
    },
  ],
  ['appended to', 'never indexed', { stamp: stampWith(() => ({ version: 'fixed' })) }],
  ['appended to', 'Keep stamp.identity', { stamp: stampWith(({ version }) => ({ identity: version })) }],
  ['appended to', 'in each open()', { find: (log) => (log.cached ??= { ...log.file }) }],
  ['rewritten or cut', 'same size', { stamp: stampWith(({ bytes }) => ({ version: `${bytes.length}` })) }],
  [
    'passes off',
    'hid the change',
    { reader: (reader) => ({ ...reader, currentStamp: async () => reader.stamp }) },
  ],
  ['cut off', "'log_changed'", { read: clamped }],
  ['was lost', "'log_changed'", { read: (...range) => exactRange(...range).catch(refuse) }],
  ['takes its place', 'new stamp.identity', { stamp: stampWith(() => ({ identity: 'fixed' })) }],
  ['is missing', "'log_not_found'", { find: (log) => log.file ?? newFile(Buffer.alloc(0)) }],
  ['is missing', "'log_not_found'", { find: (log) => log.file ?? refuse() }],
  ['ranges of a side file', 'hasSideFiles: false', { sideFiles: () => undefined }],
  ['ranges of a side file', 'number of bytes', { sideStamp: stampWith(() => ({ size: 1 })) }],
  ['ranges of a side file', 'Never give fewer', { sideRead: clamped }],
  ['base name', 'Drop all up to', { baseName: posix.basename }],
  ['is absent', 'Give undefined', { findSide: (log, name) => log.sides.get(name) ?? refuse() }],
  ['is absent', 'must give undefined', { findSide: (log) => [...log.sides.values()][0] }],
  ['is absent', 'undefined for an absent file', { quickVersion: (file) => file?.version ?? '' }],
  [
    'from another',
    'by its log',
    {
      name: () => everySideFile.set('result-1.txt', newFile(Buffer.from('x'))) && randomUUID(),
      findSide: (_log, name) => everySideFile.get(name),
    },
  ],
  ['unchanged side file', 'not empty', { sideStamp: stampWith(() => ({ version: '' })) }],
  ['unchanged side file', 'must keep', { sideStamp: stampWith(() => ({ version: randomUUID() })) }],
  ['unchanged side file', 'at once', { quickVersion: async (file) => file.version }],
  ['rewritten side file', 'stale index', { sideStamp: stampWith(() => ({ version: 'fixed' })) }],
]

test.each(FAULTS)('the check "%s" fails a broken source, and says "%s"', async (name, advice, fault) => {
  const checks = sourceConformanceChecks(inMemory(fault)).filter((check) => check.name.includes(name))
  expect(checks).toHaveLength(1)
  await expect(checks[0].run()).rejects.toThrow(advice)
})

test('every check has a broken source that it fails', () => {
  const untried = sourceConformanceChecks(inMemory()).filter(
    (check) => !FAULTS.some(([name]) => check.name.includes(name)),
  )
  expect(untried).toEqual([])
})

test('a store whose logs never change and have no side files gets only the checks of reading', async () => {
  const { create } = inMemory({ sideFiles: () => undefined })
  const checks = sourceConformanceChecks({ create, hasSideFiles: false })
  expect(checks).toHaveLength(5)
  for (const check of checks) await check.run()
})

test('a misspelt member of the fixture is an error', () => {
  expect(() => sourceConformanceChecks({ ...inMemory(), apend() {} })).toThrow('no member "apend"')
})

test('each reader that a check opens is closed once, even if the check fails', async () => {
  let open = 0
  function reader(inner) {
    open++
    return { ...inner, close: async () => open-- }
  }
  for (const check of sourceConformanceChecks(inMemory({ reader, read: clamped })))
    await check.run().catch(() => {})
  expect(open).toBe(0)
})
