import { rmSync, statSync } from 'node:fs'
import { AGENTS, Random, scratchFolder } from '@verbatim/sample-logs'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { createTextEvidence, folderLogs } from './index.js'
import { damageOneFile, hashOf } from './test-support/folders.js'
import { MadeUpLog, START } from './test-support/made-up-logs.js'
import { plainHitsIn } from './test-support/plain-hits.js'
import { RARE, textOf, turnOf } from './test-support/random-turns.js'
import { ReadCount } from './test-support/read-count.js'

const MiB = 2 ** 20
const AMPLE_BYTES = 256 * MiB
const MAX_PAGES = 3000
/** How far a log's clock moves from one record to the next. */
const TICKS = { steady: [1000], coarse: [0, 0, 0, 1000], stopped: [0], erratic: [1000, 1000, 0, -2000] }

const isDated = (log) => log.parts[0].recordedAt !== undefined

function smallTurnOf(random) {
  const short = () => textOf(random, 100)
  // The same words in many events must not be taken for copies.
  const output = random.pick([short(), 'ECONNRESET 在庫\nOOM Kelvin'])
  const bookkeeping = Array.from({ length: random.pick([0, 0, 0, 80]) }, () => ({ noise: 64 }))
  return [{ prompt: short() }, ...bookkeeping, { command: short(), output }, { answer: short() }]
}

/** Ends each side file with a word that no record has, so that only the side file's own index leads to it. */
function withBuriedWord(steps) {
  return steps.map((step) => (step.cut ? { ...step, output: `${step.output.padEnd(300)} BURIED` } : step))
}

function makeLogs(folder, random, plan) {
  const logs = []
  const tick = () => random.pick(TICKS[plan.clock])
  const anyTurn = () => (random.next() < 0.3 ? withBuriedWord(turnOf(random)) : smallTurnOf(random))
  function add(agent, options) {
    const startAt = START + 1000 * random.pick([0, random.below(20), random.below(1000)])
    logs.push(new MadeUpLog(agent, folder, { seed: random.below(2 ** 30), startAt, tick, ...options }))
    return logs.at(-1)
  }
  while (logs.length < plan.logs) {
    const parent = random.next() < 0.4 ? random.pick(logs) : undefined
    if (parent && parent.agent !== 'native' && isDated(parent)) {
      const fork = add(parent.agent, { startAt: parent.time + tick() })
      if (parent.agent === 'codex' && random.next() < 0.5) fork.pointTo(parent)
      else fork.copyHistoryOf(parent)
      if (random.next() < 0.5) parent.append(anyTurn())
    } else if (random.next() < 0.1) add('claude-code', { isUndated: true })
    else add(random.pick(AGENTS))
    for (let turns = 1 + random.below(3); turns > 0; turns--) logs.at(-1).append(anyTurn())
  }
  if (plan.extra === 'spill') {
    const output = `${textOf(random, 3000)}${'plain words\n'.repeat(0.6 * MiB)}${textOf(random, 3000)}`
    add(random.pick(['pi', 'native'])).append([{ prompt: 'Go on.' }, { output }, { answer: 'OOM' }])
  }
  // A compressed log counts tenfold, so this one is enough for a search to index each log only when its time comes.
  if (plan.extra === 'much to index')
    add('pi')
      .append([...Array(8).fill({ noise: 330_000 }), ...smallTurnOf(random)])
      .compress()
  for (const log of logs) {
    if (log.agent === 'codex' && random.next() < 0.3) log.compress()
    log.setFileTime(plan.fileTimesLie ? START + 1000 * (random.below(2000) - 500) : log.time)
  }
  return logs
}

function filterOf(kind, logs, random) {
  const time = random.pick(random.pick(logs).parts).recordedAt ?? START
  return {
    none: {},
    tools: { tools: ['BASH'] },
    sources: { sources: ['tool_result', 'user_message'] },
    errors: { errorsOnly: true },
    since: { since: time },
    until: { until: time },
    agents: { agents: [random.pick(AGENTS), random.pick(AGENTS)] },
    session: { session: random.pick(logs).sessionId },
    first: { firstSessions: [random.pick(logs).sessionId] },
  }[kind]
}

function partsInScope(logs, { agents = AGENTS, session, since = 0 }) {
  // A log with no times is as old as its file.
  const isTooOld = (log) => !isDated(log) && statSync(log.path).mtimeMs < since
  return logs
    .filter((log) => !isTooOld(log))
    .filter((log) => agents.includes(log.agent) && (session ?? log.sessionId) === log.sessionId)
    .flatMap((log) => [...log.parts, ...(session ? log.inherited : [])])
}

/** Copies of an event differ only in what comes before their text, so a hit is known by its distance from the end. */
const hitId = ({ event, text }, start, { terms }) => `${event} ${terms ? text.length - start : 'whole'}`

/** The product takes the Kelvin sign for a K, as Unicode's composed form does. */
function hitsOfPlainSearch(text, request) {
  const composed = (each) => each.replaceAll('\u212a', 'K')
  return plainHitsIn(composed(text), { ...request, terms: request.terms?.map(composed) })
}

/** The reference: each hit in the parts that the logs were made from, with the copies of it folded into one. */
function expectedOf(parts, request) {
  const { terms, allOf, tools, sources, errorsOnly, since = -Infinity, until = Infinity } = request
  const hits = new Map()
  for (const part of parts) {
    const { text, recordedAt } = part
    if (tools && part.toolName !== 'bash') continue
    if (sources && !sources.includes(part.source)) continue
    if ((errorsOnly && !part.isError) || recordedAt < since || recordedAt > until) continue
    if (allOf && terms.some((term) => hitsOfPlainSearch(text, { ...request, terms: [term] }).length === 0))
      continue
    for (const { start } of hitsOfPlainSearch(text, request)) hits.set(hitId(part, start, request), part)
  }
  return hits
}

function partOf(logs, { logPath, seq, part }) {
  return logs
    .find(({ path }) => path === logPath)
    .parts.find((each) => each.seq === seq && each.part === part)
}

function hitsIn(match, part, request) {
  const excerptStart = String(Buffer.from(part.text).subarray(0, match.byteOffset)).length
  expect(part.text.startsWith(match.excerpt, excerptStart), 'an exact excerpt').toBe(true)
  return [...new Set(match.highlights.map(({ start }) => hitId(part, excerptStart + start, request)))]
}

async function wholeTextOf(evidence, ref) {
  let text = ''
  for (let byteOffset = 0; byteOffset !== null;) {
    const page = await evidence.read({ ref, byteOffset, maxBytes: 4 * MiB })
    text += page.text
    byteOffset = page.nextByteOffset
  }
  return text
}

const subsetOf = (terms, minLength = 1) => fc.subarray(terms, { minLength, maxLength: 3 })
const caseSensitive = fc.boolean()
const recordOf = (fields) => fc.record(fields, { noNullPrototype: true })
const queries = fc.oneof(
  recordOf({ terms: subsetOf([...RARE, 'KELVIN', 'nowhere to be found']), caseSensitive }),
  recordOf({
    terms: subsetOf(['ECONNRESET', 'kelvin', 'OOM', '在庫']),
    caseSensitive,
    word: fc.constant(true),
  }),
  recordOf({ terms: subsetOf(['ECONNRESET', 'OOM', '在庫'], 2), caseSensitive, allOf: fc.constant(true) }),
  recordOf({
    terms: subsetOf(['ECON+RES[A-Z]T', 'stra.e|在庫', 'O{2}M', 'Kel(vin|p)']),
    caseSensitive,
    regex: fc.constant(true),
  }),
  fc.constantFrom(
    { terms: ['ECONNRESET'], caseSensitive: true },
    { terms: ['BURIED'], caseSensitive: true },
    {},
  ),
)
const FILTERS = ['tools', 'sources', 'errors', 'since', 'until', 'agents', 'session', 'first']
const plans = recordOf({
  seed: fc.nat(),
  logs: fc.integer({ min: 2, max: 12 }),
  clock: fc.constantFrom(...Object.keys(TICKS)),
  fileTimesLie: fc.boolean(),
  extra: fc.constantFrom(...Array(8).fill('none'), ...Array(5).fill('much to index'), 'spill'),
  query: queries,
  filter: fc.oneof(fc.constant('none'), fc.constantFrom(...FILTERS)),
  reveal: fc.boolean(),
  index: fc.constantFrom('memory', 'cold', 'prepared', 'stale', 'damaged'),
  bound: fc.constantFrom('limit', 'bytes', 'time', 'any'),
  restarts: fc.boolean(),
  shortCursors: fc.boolean(),
  appends: fc.boolean(),
})

function boundsOf({ bound }, random) {
  const has = (kind) => bound === kind || (bound === 'any' && random.next() < 0.4)
  return {
    limit: random.pick([1, 3, 8, 50]),
    maxReadBytes: has('bytes') ? random.pick([MiB, MiB, MiB + random.below(MiB), 9 * MiB]) : AMPLE_BYTES,
    timeLimitMs: has('time') ? 0 : undefined,
  }
}

function appendToOne(logs, random) {
  const log = random.pick(logs.filter(({ path }) => path.endsWith('.jsonl')))
  if (log) log.time = Math.max(...logs.map(({ time }) => time)) + 10_000
  return log?.append(smallTurnOf(random))
}

/** Pages a search to its end, doing between the pages whatever the plan says, and checks that each is bounded. */
async function pagesOf({ plan, random, logs, folder, indexDir, request, count, restart, grown }) {
  const pages = []
  let evidence = restart()
  let logsHash = hashOf(folder)
  do {
    if (plan.index === 'damaged' && pages.length < 3) damageOneFile(indexDir, random)
    if (plan.appends && pages.length > 0 && pages.length < 12) {
      grown.add(appendToOne(logs, random)?.path)
      logsHash = hashOf(folder)
    }
    if (plan.restarts && indexDir && random.next() < 0.7) evidence = restart()
    const bounds = boundsOf(plan, random)
    const cursor = pages.at(-1)?.nextCursor
    count.bytes = 0
    const page = await evidence.search({ ...request, ...bounds, cursor, shortCursors: plan.shortCursors })
    expect(count.bytes, 'every byte counted').toBeLessThanOrEqual(page.scannedBytes)
    expect(page.scannedBytes, 'bounded').toBeLessThanOrEqual(bounds.maxReadBytes)
    expect(page.matches.length, 'within the limit').toBeLessThanOrEqual(bounds.limit)
    expect(pages.push({ ...page, ...bounds }), 'advancing').toBeLessThan(MAX_PAGES)
  } while (pages.at(-1).nextCursor)
  expect(hashOf(folder), 'read-only').toBe(logsHash)
  return pages
}

/** A search with much to index goes by the files' times, and a few compressed logs can be much. */
function timesMislead({ plan, logs }) {
  return plan.clock === 'erratic' || (plan.fileTimesLie && logs.some(({ path }) => path.endsWith('.zst')))
}

/** The only cases in which a hit may be given again. */
function isExcused(run, leastBudget, earlier, again) {
  const { plan, grown } = run
  // A summary has no id in Codex's log, so a fork's copy of one, with its new time, counts as another event.
  if (again.agent === 'codex' && again.source === 'derived_summary' && earlier.ref !== again.ref) return true
  if (!plan.restarts) return false
  // A short cursor holds no place in most logs, and a log that has grown has lost its turn among hits of one time.
  if (plan.shortCursors && grown.has(again.logPath)) return true
  if (earlier.ref === again.ref) return false
  // Only a share of the budget goes to learning what was shown.
  if (leastBudget < AMPLE_BYTES) return true
  // A fork that does not name its parent is known only by its times.
  return again.agent === 'claude-code' && timesMislead(run)
}

function expectExact(run, pages, owed) {
  const { logs, request } = run
  const leastBudget = Math.min(...pages.map(({ maxReadBytes }) => maxReadBytes))
  const given = new Map()
  for (const match of pages.flatMap((page) => page.matches)) {
    for (const id of hitsIn(match, partOf(logs, match), request)) {
      if (given.has(id)) expect(isExcused(run, leastBudget, given.get(id), match), `once: ${id}`).toBe(true)
      given.set(id, match)
    }
  }
  const problems = pages.flatMap((page) => page.unavailable).join()
  const isReported = ({ recordBytes }) =>
    recordBytes + MiB / 2 > leastBudget && problems.includes(`it has ${recordBytes + 1} bytes`)
  const missed = [...owed.keys()].filter((id) => !given.has(id) && !isReported(owed.get(id)))
  expect(missed, 'none missed').toEqual([])
  // What was appended during the search may be given, and need not be.
  const allowed = expectedOf(partsInScope(logs, request), request)
  const madeUp = [...given.keys()].filter((id) => !allowed.has(id))
  expect(madeUp, 'none made up').toEqual([])
}

function expectHonest({ plan, logs, request }, pages) {
  const { incomplete, searched } = pages.at(-1)
  const problems = pages.flatMap((page) => page.unavailable)
  const falseAlarms = problems.filter((problem) => !problem.includes('may not read that much'))
  expect(falseAlarms, 'no false alarm').toEqual([])
  if (problems.length > 0) return expect(incomplete, 'honest').toBe(true)
  if (['since', 'until', 'session'].includes(plan.filter)) return
  const hasPreviews = partsInScope(logs, request).some(({ retained }) => retained === 'preview')
  expect(incomplete, 'honest').toBe(hasPreviews)
  const inScope = logs.filter(({ agent }) => (request.agents ?? AGENTS).includes(agent))
  expect(searched.logs, 'each log counted once').toBe(inScope.length)
}

function expectNewestFirst(run, matches) {
  const { plan, logs, grown } = run
  if (plan.filter === 'first' || timesMislead(run) || !logs.every(isDated)) return
  const times = matches.filter(({ logPath }) => !grown.has(logPath)).map(({ recordedAt }) => recordedAt)
  expect(times, 'newest first').toEqual(times.toSorted((a, b) => b - a))
}

async function checkInvariants(plan) {
  const random = new Random(plan.seed)
  const folder = scratchFolder()
  const logs = makeLogs(folder, random, plan)
  const indexDir = plan.index === 'memory' ? undefined : scratchFolder()
  const count = new ReadCount()
  // An evidence shares nothing with another, so a new one is as a new process.
  const restart = () => createTextEvidence({ logs: count.ofSet(folderLogs(folder)), indexDir })
  if (['prepared', 'stale', 'damaged'].includes(plan.index)) await restart().prepare()
  if (plan.index === 'stale') for (const _ of logs) appendToOne(logs, random)
  const request = { ...plan.query, ...filterOf(plan.filter, logs, random), reveal: plan.reveal }
  const owed = expectedOf(partsInScope(logs, request), request)
  const run = { plan, random, logs, folder, indexDir, request, count, restart, grown: new Set() }

  const pages = await pagesOf(run)

  const matches = pages.flatMap((page) => page.matches)
  expectExact(run, pages, owed)
  expectHonest(run, pages)
  expectNewestFirst(run, matches)
  const reader = restart()
  for (const match of new Map(matches.map((each) => [each.ref, each])).values())
    expect((await wholeTextOf(reader, match.ref)) === partOf(logs, match).text, 'an exact read').toBe(true)
  for (const each of [folder, indexDir ?? []].flat()) rmSync(each, { recursive: true })
}

const plain = {
  filter: 'none',
  reveal: true,
  index: 'cold',
  bound: 'limit',
  restarts: false,
  shortCursors: false,
}
const RARE_CASES = [
  // A log whose file is older than its records grows before its turn has come.
  {
    ...plain,
    seed: 1521946691,
    logs: 5,
    clock: 'erratic',
    fileTimesLie: true,
    extra: 'much to index',
    appends: true,
    filter: 'tools',
    query: { terms: ['Kelvin', 'OOM'], caseSensitive: false },
  },
  // The only hits are in side files.
  {
    ...plain,
    seed: 1,
    logs: 12,
    clock: 'steady',
    extra: 'none',
    query: { terms: ['BURIED'], caseSensitive: true },
  },
]

test('paging through many logs gives each hit of a plain search once, within budget, whatever happens between pages', async () => {
  await fc.assert(fc.property(plans, checkInvariants), {
    seed: Number(process.env.FUZZ_SEED ?? 1),
    numRuns: 45 * Number(process.env.FUZZ_SCALE ?? 1),
    endOnFailure: true,
    unbiased: true,
    examples: RARE_CASES.map((plan) => [plan]),
  })
}, 3_600_000)
