import {
  appendFileSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { fileSource } from '@verbatim/log-format'
import { AGENTS, scratchFolder, turn, writeSample } from '@verbatim/sample-logs'
import { describe, expect, test } from 'vitest'
import { createSessionEvidenceSource, EvidenceError, followCursors } from './index.js'

const MiB = 2 ** 20
const open = (log, options) =>
  createSessionEvidenceSource({ scope: log.scope, logPath: log.path, ...options })
const excerptsOf = (page) => page.matches.map((match) => match.excerpt)
const codeOf = (promise) =>
  promise.then(
    () => 'no error',
    (error) => (error instanceof EvidenceError ? error.code : error),
  )
const filler = (bytes) => Array.from({ length: bytes / 50_000 }, () => ({ noise: 50_000 }))
const edit = (path, from, to) => writeFileSync(path, readFileSync(path, 'utf8').replace(from, to))
const sideFileOf = (log) => {
  const folder = join(dirname(log.path), log.sessionId, 'tool-results')
  return join(
    folder,
    readdirSync(folder).find((name) => name.endsWith('.txt')),
  )
}

async function pagesOf(source, options) {
  const pages = [await source.search(options)]
  while (pages.at(-1).nextCursor)
    pages.push(await source.search({ ...options, cursor: pages.at(-1).nextCursor }))
  return pages
}

async function readWhole(source, address) {
  const pieces = []
  for (let byteOffset = 0; byteOffset !== null;) {
    const page = await source.read({ address, byteOffset })
    pieces.push(page.text)
    byteOffset = page.nextByteOffset
  }
  return pieces.join('')
}

describe('a source', () => {
  const log = writeSample('claude-code', [
    { prompt: 'needle' },
    { tool: 'Bash', command: 'needle', output: '\ufeffé needle\r\n', isError: true },
    { answer: 'needle' },
  ])

  test('shows tool results only, with their facts', async () => {
    const page = await open(log).search({ query: 'needle' })
    const facts = {
      seq: 5,
      toolName: 'Bash',
      isError: true,
      retained: 'full',
      recordedAt: Date.UTC(2026, 0, 1, 0, 0, 3),
    }
    expect(page).toMatchObject({
      scope: log.scope,
      nextCursor: null,
      incomplete: false,
      unavailable: [],
      cacheHit: false,
      indexedRecords: 6,
    })
    expect(page.matches).toMatchObject([
      { ...facts, excerpt: '\ufeffé needle\r\n', excerptComplete: true, byteOffset: 0 },
    ])
    expect(await open(log).read({ address: page.matches[0].address, byteOffset: 3 })).toMatchObject({
      ...facts,
      text: 'é needle\r\n',
      totalBytes: 14,
      nextByteOffset: null,
    })
    expect(await open(log).search({ query: 'needle' })).toMatchObject({ cacheHit: true, indexedRecords: 0 })
  })

  test('reads nothing at the end of a text, and refuses an offset past it or inside a character', async () => {
    const [{ address }] = (await open(log).search()).matches
    expect(await open(log).read({ address, byteOffset: 14 })).toMatchObject({
      text: '',
      nextByteOffset: null,
    })
    for (const byteOffset of [1, 4, 15])
      expect(await codeOf(open(log).read({ address, byteOffset }))).toBe('invalid_offset')
  })

  test.each([
    [{ query: '', terms: ['a'] }, 'invalid_query'],
    [{ terms: ['a', 'b'], refineTerms: ['a'], matchMode: 'token' }, 'invalid_query'],
    [{ maxReadBytes: MiB - 1 }, 'invalid_options'],
    [{ maxReadBytes: 8 * MiB + 1 }, 'invalid_options'],
    [{ limit: 101 }, 'invalid_options'],
    [{ excludeSuccessfulTools: [''] }, 'invalid_options'],
    [{ cursor: 'nonsense' }, 'invalid_cursor'],
    [{ query: 'fine' }, 'log_not_found'],
  ])('refuses %j as %s, and checks options before it looks for the log', async (options, code) => {
    expect(await codeOf(open(log, { logPath: '/no/such/log' }).search(options))).toBe(code)
  })

  test('refuses a scope that is malformed, or is not what the log declares', async () => {
    for (const change of [{ tenantId: '' }, { turnId: '' }, { turnID: 'misspelt' }])
      expect(() => open(log, { scope: { ...log.scope, ...change } })).toThrow(/scope/)
    expect(await codeOf(open(log, { scope: { ...log.scope, sessionId: 'other' } }).search())).toBe(
      'scope_mismatch',
    )
    const native = writeSample('native', turn('secret'))
    for (const id of ['tenantId', 'projectId'])
      expect(await codeOf(open(native, { scope: { ...native.scope, [id]: 'other' } }).search())).toBe(
        'scope_mismatch',
      )
    edit(native.path, /^.*\n/, '')
    expect(await codeOf(open(native).search())).toBe('scope_mismatch')
  })

  test('says so when the scope names a turn that the log lacks', async () => {
    expect(await open(log, { scope: { ...log.scope, turnId: 'none' } }).search()).toMatchObject({
      matches: [],
      incomplete: true,
      unavailable: [expect.stringMatching(/turn none/)],
    })
  })

  test('stops when it is aborted, before or during a call', async () => {
    await expect(open(log).search({}, AbortSignal.abort(new Error('early')))).rejects.toThrow('early')
    const large = writeSample('pi', turn(...filler(6 * MiB)))
    const controller = new AbortController()
    await expect(
      open(large).prepare({
        signal: controller.signal,
        onProgress: () => controller.abort(new Error('late')),
      }),
    ).rejects.toThrow('late')
  })
})

describe('a cursor', () => {
  const log = writeSample(
    'pi',
    turn(
      'alpha 1',
      { tool: 'recall', output: 'beta copy' },
      { tool: 'recall', output: 'beta failed', isError: true },
      'alpha 2',
      'beta 3',
    ),
  )
  const search = { terms: ['alpha', 'beta'], matchMode: 'token', limit: 1 }

  test('works only for its own search and key, at any budget', async () => {
    const { nextCursor: cursor } = await open(log, { tokenKey: 'secret' }).search(search)
    const next = (change, tokenKey = 'secret') =>
      codeOf(open(log, { tokenKey }).search({ ...search, cursor, ...change }))
    expect(await next({ terms: ['beta', 'alpha', 'beta'], limit: 5, maxReadBytes: MiB })).toBe('no error')
    expect(await next({}, 'other')).toBe('invalid_cursor')
    for (const change of [
      { terms: ['alpha'] },
      { matchMode: 'literal' },
      { caseSensitive: false },
      { order: 'newest' },
      { excludeSuccessfulTools: ['x'] },
    ]) {
      expect(await next(change)).toBe('invalid_cursor')
    }
  })

  test('can be refined, and still works unrefined', async () => {
    const { nextCursor: cursor } = await open(log).search(search)
    expect(excerptsOf(await followCursors(open(log), { ...search, cursor, refineTerms: ['beta'] }))).toEqual([
      'beta copy',
      'beta failed',
      'beta 3',
    ])
    const refined = await open(log).search({ ...search, cursor, refineTerms: ['beta'] })
    expect(
      excerptsOf(await open(log).search({ ...search, terms: ['beta'], cursor: refined.nextCursor })),
    ).toEqual(['beta failed'])
    expect((await followCursors(open(log), { ...search, cursor })).matches).toHaveLength(4)
  })

  test("leaves out a tool's successes, and not its failures", async () => {
    const page = await open(log).search({ query: 'beta', excludeSuccessfulTools: ['recall'] })
    expect([excerptsOf(page), page.excludedToolResults]).toEqual([['beta failed', 'beta 3'], 1])
  })
})

describe.each(AGENTS)('consistency over a %s log', (agent) => {
  test('closed refuses an open turn but serves an ended one; snapshot serves both', async () => {
    const log = writeSample(agent, turn('first'))
    const turnId = log.turnId
    log.append([{ prompt: 'more' }, { output: 'second' }])
    expect(await codeOf(open(log).search())).toBe('turn_open')
    expect(await codeOf(open(log, { scope: { ...log.scope, turnId: log.turnId } }).search())).toBe(
      'turn_open',
    )
    expect(await open(log, { scope: { ...log.scope, turnId } }).search({ query: 'first' })).toMatchObject({
      incomplete: false,
    })
    const page = await open(log, { consistency: 'snapshot' }).search({ query: 'second' })
    expect(page).toMatchObject({ incomplete: true, unavailable: [], nextCursor: null })
    expect(await codeOf(open(log).read({ address: page.matches[0].address }))).toBe('turn_open')
  })

  test("learns from a long log's tail, on the first page, whether its turn is open", async () => {
    const log = writeSample(agent, turn('early', ...filler(3 * MiB)))
    expect(await open(log, { maxReadBytes: MiB }).search({ query: 'early' })).toMatchObject({
      incomplete: false,
      nextCursor: expect.any(String),
    })
    expect(await codeOf(open(log.append([{ prompt: 'more' }]), { maxReadBytes: MiB }).search())).toBe(
      'turn_open',
    )
  })

  test('where the tail does not tell, pages are incomplete until the refusal comes', async () => {
    const source = open(writeSample(agent, [{ prompt: 'more' }, ...filler(2 * MiB)]), { maxReadBytes: MiB })
    const { incomplete, nextCursor: cursor } = await source.search()
    expect([incomplete, await codeOf(followCursors(source, { cursor }))]).toEqual([true, 'turn_open'])
  })

  test.each(['closed', 'snapshot', 'live'])('after an append in %s mode', async (consistency) => {
    const log = writeSample(agent, turn('hit 1', 'hit 2'))
    const source = open(log, { consistency })
    const { matches, nextCursor: cursor } = await source.search({ query: 'hit', limit: 1 })
    log.append(turn('hit 3'))
    const outcome = consistency === 'live' ? 'no error' : 'log_changed'
    expect([
      await codeOf(source.read(matches[0])),
      await codeOf(source.search({ query: 'hit', cursor })),
    ]).toEqual([outcome, outcome])
    expect(excerptsOf(await source.search({ query: 'hit 3' }))).toContain('hit 3')
    if (consistency === 'live')
      expect(excerptsOf(await source.search({ query: 'hit', cursor })).join()).toMatch(/hit 2$/)
  })

  test('a torn last line is ignored until it is finished', async () => {
    const log = writeSample(agent, [{ prompt: 'go' }, { output: 'late' }])
    const whole = readFileSync(log.path)
    const cut = whole.indexOf('late')
    truncateSync(log.path, cut)
    const source = open(log, { consistency: 'live' })
    expect(await source.search({ query: 'late' })).toMatchObject({ matches: [], unavailable: [] })
    appendFileSync(log.path, whole.subarray(cut))
    expect(excerptsOf(await source.search({ query: 'late' }))).toContain('late')
  })
})

describe('a log that changes', () => {
  test.each([
    ['rewritten at the same size', (log) => edit(log.path, 'value 1', 'value 9'), ['value 9', 'value 2']],
    ['cut short', (log) => truncateSync(log.path, readFileSync(log.path).indexOf('value 2')), ['value 1']],
    [
      'replaced by a longer one',
      (log) =>
        renameSync(
          writeSample('pi', turn('value 7', ...filler(MiB)), { sessionId: log.sessionId }).path,
          log.path,
        ),
      ['value 7'],
    ],
  ])('by being %s voids old tokens, and is searched as it is now', async (_how, change, now) => {
    const log = writeSample('pi', turn(...filler(200_000), 'value 1', ...filler(200_000), 'value 2'))
    const source = open(log, { consistency: 'live', indexDir: scratchFolder() })
    const { matches, nextCursor: cursor } = await source.search({ query: 'value', limit: 1 })
    change(log)
    expect([
      await codeOf(source.read(matches[0])),
      await codeOf(source.search({ query: 'value', cursor })),
    ]).toEqual(['log_changed', 'log_changed'])
    expect(excerptsOf(await source.search({ query: 'value' }))).toEqual(now)
  })

  test('in the middle, along with an append, never gives the old text', async () => {
    const log = writeSample('pi', turn(...filler(200_000), 'value 1', ...filler(200_000)))
    await open(log).prepare()
    edit(log.path, 'value 1', 'value 9')
    expect(excerptsOf(await open(log.append(turn())).search({ query: 'value' }))).toEqual(['value 9'])
  })

  test.each([
    ['snapshot', (log) => log.append(turn()), 'log_changed'],
    ['live', (log) => log.append(turn()), 'no error'],
    ['live', (log) => truncateSync(log.path, 10), 'log_changed'],
    ['live', (log) => edit(log.path, 'value 1', 'value 9'), 'log_changed'],
  ])('during a call in %s mode (%#)', async (consistency, change, outcome) => {
    const log = writeSample('pi', turn('value 1'))
    const file = fileSource(log.path)
    const logSource = { ...file, open: () => file.open().finally(() => change(log)) }
    expect(await codeOf(open(log, { consistency, logSource }).search())).toBe(outcome)
  })
})

describe('what cannot be searched', () => {
  test('is named on every search, and the scan goes on', async () => {
    const log = writeSample('claude-code', turn('lost', ...filler(200_000), 'found'))
    edit(log.path, /.*"lost".*/, '{"cut\n{"cut')
    for (const _state of ['cold', 'indexed']) {
      const page = await open(log).search({ query: 'found' })
      expect([excerptsOf(page), page.incomplete, page.unavailable]).toEqual([
        ['found'],
        true,
        [expect.stringMatching(/^each of lines 5 to 6 \(at byte \d+\)/)],
      ])
    }
  })

  test("includes a native record that its successor disowns, even at a block's end", async () => {
    const log = writeSample('native', turn(`pay 10 ${'x'.repeat(200_000)}`, 'pay 20'))
    edit(log.path, 'pay 10', 'pay 99')
    const page = await open(log).search({ query: 'pay' })
    expect([excerptsOf(page), page.unavailable]).toEqual([
      ['pay 20'],
      [expect.stringMatching(/line 5.*denies/)],
    ])
  })
})

describe('a side file', () => {
  const output = `start ${'é'.repeat(100_000)} end`

  test('stands in for its preview while it is there, whatever was indexed', async () => {
    const log = writeSample('claude-code', turn({ output, cut: 'side-file' }))
    const path = sideFileOf(log)
    const source = open(log)
    const [{ address }] = (await source.search({ query: ' end' })).matches
    expect(await readWhole(source, address)).toBe(output)
    rmSync(path)
    expect(await source.search({ query: ' end' })).toMatchObject({ matches: [], incomplete: true })
    expect(await source.search({ query: 'start' })).toMatchObject({
      matches: [{ retained: 'preview', excerptComplete: false }],
    })
    writeFileSync(path, 'other text')
    expect(await source.search({ query: 'other' })).toMatchObject({
      matches: [{ retained: 'full' }],
      incomplete: false,
    })
    expect(await codeOf(source.read({ address }))).toBe('log_changed')
  })

  test("gives each hit that lies across a slice's edge once", async () => {
    const needle = 'né\x1b[31m🛒dle'
    for (let shift = 0; shift <= 16; shift++) {
      const log = writeSample(
        'claude-code',
        turn({ output: `${'.'.repeat(65_536 - shift)}${needle}${'.'.repeat(70_000)}`, cut: 'side-file' }),
      )
      await open(log).prepare()
      expect((await open(log).search({ query: 'né🛒dle', ignoreColour: true })).matches).toMatchObject([
        { byteOffset: 65_536 - shift - 120 },
      ])
    }
  })

  test('with bytes that are not UTF-8 keeps its offsets', async () => {
    const log = writeSample('claude-code', turn({ output, cut: 'side-file' }))
    writeFileSync(sideFileOf(log), Buffer.concat([Buffer.alloc(40_000, 0xff), Buffer.from('é needle')]))
    const [match] = (await open(log).search({ query: 'needle' })).matches
    expect([match.byteOffset, (await open(log).read(match)).text]).toEqual([40_000 - 118, match.excerpt])
    expect(await readWhole(open(log), match.address)).toBe(`${'\ufffd'.repeat(40_000)}é needle`)
  })

  test('of a native log is reported if it is not what the record vouches for', async () => {
    const log = writeSample('native', turn({ output, cut: 'side-file' }))
    edit(sideFileOf(log), ' end', ' END')
    await open(log).prepare()
    expect(await open(log).search({ query: 'END' })).toMatchObject({
      matches: [],
      unavailable: [expect.stringMatching(/vouches/)],
    })
  })
})

describe.each(['oldest', 'newest'])('a large record, %s first', (order) => {
  const largeLog = (bytes) =>
    writeSample(
      'pi',
      turn('hit before', { tool: 'big', output: `${'x'.repeat(bytes)} hit inside` }, 'hit after'),
    )
  const hitsOf = (pages) =>
    pages
      .flatMap(excerptsOf)
      .map((excerpt) => excerpt.split('hit ')[1])
      .sort()

  test('asks once for more budget, and is stepped over and named if it gets none', async () => {
    const source = open(largeLog(2.5 * MiB))
    const pages = await pagesOf(source, { query: 'hit', order, maxReadBytes: MiB })
    expect(pages.filter((page) => page.requiredBytes)).toMatchObject([{ incomplete: true }])
    expect([hitsOf(pages), pages.flatMap((page) => page.unavailable)]).toEqual([
      ['after', 'before'],
      [expect.stringMatching(/^line 6 .*maxReadBytes/)],
    ])
    expect(Math.max(...pages.map((page) => page.scannedBytes))).toBeLessThanOrEqual(MiB)
    const granted = await followCursors(source, { query: 'hit', order, maxReadBytes: MiB })
    expect([hitsOf([granted]), granted.incomplete]).toEqual([['after', 'before', 'inside'], false])
    const { address } = granted.matches[1]
    const { requiredBytes } = await source.read({ address, maxReadBytes: MiB }).catch((error) => error)
    expect((await source.read({ address, maxReadBytes: requiredBytes })).toolName).toBe('big')
  })

  test('above the ceiling is unavailable until prepare, and then is searched and read in slices', async () => {
    const indexDir = scratchFolder()
    const source = open(largeLog(9 * MiB), { indexDir })
    const before = await pagesOf(source, { query: 'hit', order })
    expect([hitsOf(before), before.flatMap((page) => page.requiredBytes ?? page.unavailable)]).toEqual([
      ['after', 'before'],
      [expect.stringMatching(/prepare/)],
    ])
    await source.prepare()
    const page = await source.search({ query: 'hit ', order, maxReadBytes: MiB })
    expect([hitsOf([page]), page.incomplete, page.nextCursor]).toEqual([
      ['after', 'before', 'inside'],
      false,
      null,
    ])
    const match = page.matches[1]
    expect(await source.read({ ...match, maxReadBytes: MiB })).toMatchObject({
      text: match.excerpt,
      toolName: 'big',
      totalBytes: 9 * MiB + 11,
    })
    rmSync(indexDir, { recursive: true })
    expect(await codeOf(source.read(match))).toBe('text_unavailable')
    await source.prepare()
    expect((await source.read(match)).text).toBe(match.excerpt)
  })

  test.each([0.8, 0.9, 0.97, 0.99])(
    'of %d MiB never stalls a search with a ceiling of 1 MiB',
    async (size) => {
      const pages = await pagesOf(
        open(largeLog(Math.floor(size * MiB)), { maxReadBytes: MiB, indexDir: scratchFolder() }),
        { query: 'hit', order },
      )
      expect(hitsOf(pages).length + pages.flatMap((page) => page.unavailable).length).toBe(3)
      expect(hitsOf(pages).includes('inside')).toBe(size < 0.98)
    },
  )
})

describe('the index', () => {
  test('lets a later process read a small part of the log, and stays compact under appends', async () => {
    const log = writeSample('pi', turn(...filler(6 * MiB), 'needle'))
    const indexDir = scratchFolder()
    for (let append = 0; append < 40; append++)
      await open(log.append(turn({ noise: 40_000 })), { indexDir }).search({ query: 'needle' })
    const page = await open(log, { indexDir }).search({ query: 'needle' })
    expect(page).toMatchObject({ matches: [{ excerpt: 'needle' }], cacheHit: true, nextCursor: null })
    expect(page.scannedBytes).toBeLessThan(250_000)
    expect(readdirSync(indexDir, { recursive: true }).length).toBeLessThan(8)
  })

  test('that is lost before every page ends a newest-first search with advice, and not a loop', async () => {
    const log = writeSample('pi', turn(...filler(3 * MiB)))
    const forgetful = {
      search: (options) => open(log, { indexDir: scratchFolder(), maxReadBytes: MiB }).search(options),
    }
    expect(await codeOf(pagesOf(forgetful, { order: 'newest' }))).toBe('index_lost')
  })

  test('is followed within a total budget', async () => {
    const page = await followCursors(
      open(writeSample('pi', turn(...filler(6 * MiB)))),
      { query: 'absent' },
      { totalReadBytes: 2 * MiB },
    )
    expect([page.scannedBytes <= 2 * MiB, page.nextCursor]).toEqual([true, expect.any(String)])
  })
})

test('an edit in the middle of a log that has also grown is seen by the next call, or in a large log by prepare', async () => {
  for (const [size, before] of [
    [2 * MiB, ['omega']],
    [12 * MiB, []],
  ]) {
    const log = writeSample('pi', turn(...filler(size), 'alpha', ...filler(MiB)))
    const source = open(log, { indexDir: scratchFolder(), consistency: 'live' })
    await source.prepare()
    edit(log.path, 'alpha', 'omega')
    log.append(turn())
    expect((await pagesOf(source, { query: 'omega' })).flatMap(excerptsOf)).toEqual(before)
    await source.prepare()
    expect(excerptsOf(await source.search({ query: 'omega' }))).toEqual(['omega'])
  }
})
