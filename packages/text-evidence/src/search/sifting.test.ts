import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { AGENTS, Random, scratchFolder, turn } from '@verbatim/sample-logs'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { createLogIndex, createTextEvidence, folderLogs, runTask } from '../index.js'
import { MadeUpLog, START } from '../test-support/made-up-logs.js'
import { allPages } from '../test-support/paging.js'
import { plainHitsIn } from '../test-support/plain-hits.js'

const WORDS = [
  'QZX',
  'SHOP-1234567',
  'src/app.ts',
  'port = 8080',
  'café',
  '在庫',
  'a<b',
  'say "no"',
  'Kelvin',
]
const PATTERNS = [
  'QZX',
  'qzx|nowhere to be found',
  '[A-Z]{4}-\\d{7}',
  'src/app\\.ts|a<b',
  'port\\s*=\\s*\\d{4}',
  'café|在',
  'say "no"',
  'Kelvin|SHOP.*567',
  'absent_word|[#@]{3}',
]
const COLOUR = '\x1b[1;31m'
const escapeOf = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`
/** How other programs would have written the same JSON. */
const WRITERS = [
  (json) => json,
  (json) => json.replace(/[^\0-\x7f]/g, escapeOf),
  (json) => json.replace(/[<>&]/g, escapeOf).replaceAll('/', '\\/'),
  (json) => json.replace(/[QK]/g, escapeOf),
]

function textOf(random, fillerLines) {
  const word = random.pick(WORDS)
  const at = 1 + random.below(word.length - 1)
  const disguised = random.pick([
    word,
    word.slice(1),
    word.normalize('NFD').replace('K', '\u212a'),
    word.slice(0, at) + COLOUR + word.slice(at),
  ])
  const filler = () => `${COLOUR}ok\x1b[0m plain words ${random.hex(4)}\n`.repeat(random.below(fillerLines))
  return `${filler()}. ${random.next() < 0.3 ? disguised : 'hay'} .\n${filler()}`
}

function makeLogs(folder, random, isMuch) {
  const logs = Array.from({ length: 14 }, () => {
    const startAt = START + 1000 * random.below(300)
    const log = new MadeUpLog(random.pick(AGENTS), folder, { seed: random.below(2 ** 30), startAt })
    const output = () =>
      random.next() < 0.3
        ? { output: textOf(random, 9000).padStart(400), cut: random.pick(['side-file', 'side-file', 'lost']) }
        : { command: textOf(random, 1), output: textOf(random, random.pick([1, 30, 12_000])) }
    log.append([
      { prompt: textOf(random, 1) },
      { think: WORDS.join(' ') },
      output(),
      output(),
      { answer: 'Done.' },
    ])
    // A native log's lines are chained by their bytes.
    if (log.agent !== 'native') writeFileSync(log.path, random.pick(WRITERS)(readFileSync(log.path, 'utf8')))
    return log.setFileTime(random.next() < 0.8 ? log.time : START + 1000 * (400 + random.below(100)))
  })
  // A compressed log counts tenfold, so with this one there is too much to index before the search.
  if (isMuch)
    new MadeUpLog('pi', folder)
      .append(turn(...Array(8).fill({ noise: 330_000 })))
      .compress()
      .setFileTime(START)
  return logs
}

/** The reference: the events in which a plain expression finds the pattern, as they stand or as a terminal shows them. */
function eventsWithHits(logs, request) {
  const shown = (text) => text.replaceAll(COLOUR, '').replaceAll('\x1b[0m', '').normalize()
  const hasHit = ({ text }) => [text, shown(text)].some((each) => plainHitsIn(each, request).length > 0)
  const withHits = logs.flatMap(({ parts }) => parts.filter(hasHit))
  return [...new Set(withHits.map(({ event }) => event))].sort()
}

function eventOf(logs, { logPath, seq, part }) {
  const { parts } = logs.find(({ path }) => path === logPath)
  return parts.find((each) => each.seq === seq && each.part === part).event
}

/** Its tasks and results are copied, come late and sometimes fail. The call's own opens are slow, so that threads pay. */
function withThreads(folder, indexDir, random, tasks) {
  const logs = folderLogs(folder)
  async function run(task, onIndexed) {
    await sleep(random.below(8))
    if (random.next() < 0.1) throw new Error('The thread was stopped.')
    const result = await runTask(structuredClone(task), { logs, indexDir, onIndexed })
    tasks.push(task.work.kind)
    return structuredClone(result)
  }
  function open(file, upTo) {
    const source = logs.open(file, upTo)
    return upTo ? source : { ...source, open: () => sleep(12).then(() => source.open()) }
  }
  return { logs: { ...logs, open }, executor: { threads: 3, run, stop: async () => {} } }
}

test('sifting finds what a plain search does, with or without an index and threads, however the JSON is spelled', async () => {
  const tasks = []
  let siftedWhole = 0
  const plans = fc.record({
    seed: fc.nat(),
    pattern: fc.constantFrom(...PATTERNS),
    caseSensitive: fc.boolean(),
    isIndexed: fc.boolean(),
    hasThreads: fc.boolean(),
    limit: fc.constantFrom(1, 2, 50),
    restarts: fc.boolean(),
    timeLimitMs: fc.constantFrom(undefined, undefined, 30),
  })
  await fc.assert(
    fc.property(
      plans,
      async ({ seed, pattern, caseSensitive, isIndexed, hasThreads, limit, restarts, timeLimitMs }) => {
        const random = new Random(seed)
        const [folder, indexDir] = [scratchFolder(), scratchFolder()]
        const made = makeLogs(folder, random, !isIndexed)
        if (isIndexed) await createTextEvidence({ logs: folderLogs(folder), indexDir }).prepare()
        const { logs, executor } = hasThreads
          ? withThreads(folder, indexDir, random, tasks)
          : { logs: folderLogs(folder) }
        const indexes = []
        function evidenceFor(pagesSoFar) {
          if (restarts || pagesSoFar === 0)
            indexes.push(createLogIndex({ indexDir, executor, indexAfterSearchMs: 0 }))
          return createTextEvidence({ logs, index: indexes.at(-1), maxReadBytes: Infinity })
        }
        const request = { terms: [pattern], regex: true, caseSensitive }

        const pages = await allPages(evidenceFor, { ...request, limit, timeLimitMs })

        for (const index of indexes) await index.stop()
        const found = pages.flatMap(({ matches }) => matches.map((match) => eventOf(made, match)))
        expect(found.sort()).toEqual(eventsWithHits(made, request))
        expect(pages.flatMap(({ unavailable }) => unavailable)).toEqual([])
        const previews = made.flatMap(({ parts }) => parts).filter(({ retained }) => retained === 'preview')
        const indexed = createTextEvidence({ logs: folderLogs(folder), indexDir })
        await indexed.prepare()
        const { searched } = await indexed.search({ query: 'nowhere to be found' })
        // A line alone does not tell whether another line has all of its preview's text.
        expect(pages.at(-1).searched.truncatedByAgent).toBeGreaterThanOrEqual(searched.truncatedByAgent)
        expect(pages.at(-1).searched.truncatedByAgent).toBeLessThanOrEqual(previews.length)
        if (pages[0].searched.unindexedBytes > 0) siftedWhole++
        for (const each of [folder, indexDir]) rmSync(each, { recursive: true })
      },
    ),
    {
      seed: Number(process.env.FUZZ_SEED ?? 1),
      numRuns: 24 * Number(process.env.FUZZ_SCALE ?? 1),
      endOnFailure: true,
    },
  )
  expect(siftedWhole).toBeGreaterThan(3)
  expect(tasks.filter((kind) => kind === 'sift').length).toBeGreaterThan(5)
}, 3_600_000)

/** Logs of 4 MB, oldest first. Only the fourth has the needle. */
function muchToIndex(count = 7) {
  const folder = scratchFolder()
  const logs = Array.from({ length: count }, (_, at) => {
    const log = new MadeUpLog('pi', folder, { startAt: Date.now() - 60_000 * (20 - at) })
    log.append(turn(...Array(5).fill({ noise: 800_000 }), at === 3 ? 'the needle' : 'hay'))
    return log.setFileTime(log.time)
  })
  return { logs, set: folderLogs(folder) }
}

test('with no index, a search indexes only the log that has its hit, and then goes on for as long as it is told', async () => {
  const { set } = muchToIndex()
  const hasty = createTextEvidence({ logs: set, indexAfterSearchMs: 0 })
  expect(await hasty.search({ query: 'needle' })).toMatchObject({
    matches: [{ excerpt: 'the needle' }],
    incomplete: false,
    nextCursor: null,
    searched: { logs: 7 },
  })
  expect(await hasty.status()).toMatchObject({ indexedLogs: 1 })
  const patient = createTextEvidence({ logs: set, indexAfterSearchMs: 600_000 })
  await patient.search({ query: 'needle' })
  expect(await patient.status()).toMatchObject({ indexedLogs: 7 })
})

test('a later page of a search with no index does not index the logs that the first passed', async () => {
  const { logs, set } = muchToIndex(10)
  logs[1].append(turn('an older needle')).setFileTime(logs[1].time)
  const evidence = createTextEvidence({ logs: set, indexAfterSearchMs: 0 })
  const pages = await allPages(() => evidence, { query: 'needle', limit: 1 })
  expect(pages.map(({ matches }) => matches[0].excerpt)).toEqual(['the needle', 'an older needle'])
  expect(pages.at(-1)).toMatchObject({ incomplete: false, searched: { logs: 10 } })
  expect(await evidence.status()).toMatchObject({ indexedLogs: 2 })
})

test('a turn that is still running makes a search incomplete, although its log was only sifted', async () => {
  const { logs, set } = muchToIndex()
  logs[0].append([{ prompt: 'Go on.' }, { command: 'make', output: 'building' }])
  const page = await createTextEvidence({ logs: set, indexAfterSearchMs: 0 }).search({ query: 'nowhere' })
  expect(page).toMatchObject({ matches: [], incomplete: true, searched: { openTurns: 1 } })
  expect(page.searched.unindexedBytes).toBe(page.searched.bytes)
  for (const period of [{ until: '1d' }, { since: Date.now() + 60_000 }]) {
    const outside = await createTextEvidence({ logs: set, indexAfterSearchMs: 0 }).search({
      query: 'nowhere',
      ...period,
    })
    expect(outside).toMatchObject({ incomplete: false, searched: { openTurns: 0 } })
  }
})

test('a search takes 64 terms, and refuses more', async () => {
  const { folder } = new MadeUpLog('pi').append(turn('term-63'))
  const evidence = createTextEvidence({ logs: folderLogs(folder) })
  const terms = Array.from({ length: 65 }, (_, at) => (at === 63 ? 'term-63' : `absent-${at}`))
  expect((await evidence.search({ terms: terms.slice(0, 64) })).matches).toMatchObject([
    { excerpt: 'term-63' },
  ])
  await expect(evidence.search({ terms })).rejects.toThrow('at most 64 terms at once; there are 65')
})
