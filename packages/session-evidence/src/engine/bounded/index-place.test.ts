import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { bytesReader } from '@verbatim/log-format'
import { scratchFolder, turn, writeSample } from '@verbatim/sample-logs'
import { describe, expect, test } from 'vitest'
import { createSessionEvidenceSource, followCursors, memoryStore } from '../../index.js'

const MiB = 2 ** 20
const filler = (bytes) => Array.from({ length: bytes / 50_000 }, () => ({ noise: 50_000 }))
const inMemory = (text, name = 'session') => ({
  name,
  open: async () => bytesReader(name, Buffer.from(text), '1'),
})
const excerptsOf = (page) => page.matches.map((match) => match.excerpt.trim())

/** No user, not even root, can make a folder under a file. */
function unwritableFolder() {
  const file = join(scratchFolder(), 'file')
  writeFileSync(file, '')
  return join(file, 'index')
}

const PLACES = [
  ['no place', () => ({})],
  ['an indexDir', () => ({ indexDir: scratchFolder() })],
  ['an indexDir that cannot be written', () => ({ indexDir: unwritableFolder() })],
  ['an indexStore', () => ({ indexStore: memoryStore() })],
]

describe.each(PLACES)('with %s for the index', (_name, newPlace) => {
  test.each(['logPath', 'logSource'])(
    'a new source for each page finishes newest first, over a %s',
    async (by) => {
      const log = writeSample('pi', turn('hit 1', ...filler(6 * MiB), 'hit 2'))
      const text = readFileSync(log.path)
      const options = { ...newPlace(), scope: log.scope, maxReadBytes: MiB }
      const where = () => (by === 'logPath' ? { logPath: log.path } : { logSource: inMemory(text, log.path) })
      const search = (request) => createSessionEvidenceSource({ ...options, ...where() }).search(request)
      expect(excerptsOf(await followCursors({ search }, { query: 'hit', order: 'newest' }))).toEqual([
        'hit 2',
        'hit 1',
      ])
      expect((await search({ query: 'hit' })).cacheHit).toBe(true)
    },
  )

  test.each([
    ['two tenants, that differ only deep in a spill', 'other', MiB / 2],
    ['one scope', undefined, 0],
  ])(
    "two logs with one name, size and version never get each other's hits: %s",
    async (_case, tenantId, after) => {
      const log = writeSample('pi', turn(`${' '.repeat(MiB)}alpha${' '.repeat(after)}`))
      const text = readFileSync(log.path, 'utf8')
      const options = { ...newPlace(), maxReadBytes: MiB }
      const one = createSessionEvidenceSource({
        ...options,
        scope: log.scope,
        logSource: inMemory(text, log.path),
      })
      const other = createSessionEvidenceSource({
        ...options,
        scope: { ...log.scope, tenantId: tenantId ?? log.scope.tenantId },
        logSource: inMemory(text.replace('alpha', 'omega'), log.path),
      })
      const search = async (source) => excerptsOf(await followCursors(source, { terms: ['alpha', 'omega'] }))
      await one.prepare()
      expect([await search(one), await search(other)]).toEqual([['alpha'], []])
      await other.prepare()
      expect(await search(other)).toEqual(['omega'])
      expect(await search(one)).not.toContain('omega')
    },
  )
})

test('an indexStore holds the indexes of many logs, and replaces the default one', async () => {
  const logs = ['one', 'two'].map((output) => writeSample('pi', turn(output)))
  const isIndexed = async (log, indexStore) =>
    (await createSessionEvidenceSource({ scope: log.scope, logPath: log.path, indexStore }).search()).cacheHit
  const store = memoryStore()
  for (const expected of [false, true])
    for (const log of logs) expect(await isIndexed(log, store)).toBe(expected)
  expect([await isIndexed(logs[0], memoryStore()), await isIndexed(logs[0], undefined)]).toEqual([
    false,
    false,
  ])
})

test('prepare says so if the store does not keep a spill', async () => {
  const log = writeSample('pi', turn('x'.repeat(MiB)))
  const indexStore = { ...memoryStore(), put: async () => {} }
  const source = createSessionEvidenceSource({
    scope: log.scope,
    logPath: log.path,
    indexStore,
    maxReadBytes: MiB,
  })
  await expect(source.prepare()).rejects.toMatchObject({ code: 'index_lost' })
})

test('a memory store drops a blob that is too large for it, and keeps the others', async () => {
  const store = memoryStore()
  await Promise.all(['kept', 'replaced'].map((name) => store.put(name, Buffer.from(name))))
  await store.put('replaced', Buffer.allocUnsafe(161 * MiB))
  expect([(await store.open('kept')).stamp.size, await store.open('replaced')]).toEqual([4, undefined])
})

test.each([
  [{}, /logPath or a logSource/],
  [{ logPath: 'log', indexDir: 'index', indexStore: memoryStore() }, /Pass one/],
  [{ logPath: 'log', indexStore: new Map() }, /indexStore must be an IndexStore/],
])('options that name no log, or no one place for its index, are refused (%#)', (options, message) => {
  const scope = { tenantId: 't', projectId: 'p', sessionId: 's' }
  expect(() => createSessionEvidenceSource({ scope, ...options })).toThrow(message)
})
