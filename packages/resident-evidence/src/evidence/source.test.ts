import { Random, SampleLog, scratchFolder } from '@verbatim/sample-logs'
import { createSessionEvidenceSource } from '@verbatim/session-evidence'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import {
  createAgenda,
  createResidentToolEvidenceSource,
  diskRevisionStore,
  memoryRevisionStore,
} from '../index.js'

const MiB = 2 ** 20

/** A resident whose steps are turns of one real log. */
async function newResident(
  newStore = (
    (folder) => () =>
      diskRevisionStore(folder)
  )(scratchFolder()),
) {
  const log = new SampleLog('pi')
  const turns = new Map()
  const agenda = () => createAgenda({ store: newStore(), tenantId: log.tenantId, agentKey: 'agent' })
  await Promise.all([agenda().add('own'), agenda().add('other')])
  const sourceOf = (claimId, change) =>
    createSessionEvidenceSource({
      scope: { ...log.scope, turnId: turns.get(claimId), ...change },
      logPath: log.path,
      consistency: 'live',
    })
  return {
    sourceOf,
    agenda,
    async step(outputs, { pursuitId = 'own', end = 'settle' } = {}) {
      const claim = await agenda().claim(pursuitId)
      log.append([
        { prompt: 'go' },
        ...outputs.map((output) => (typeof output === 'string' ? { output } : output)),
        { answer: 'done' },
      ])
      turns.set(claim.claimId, log.turnId)
      const revision =
        end === 'settle'
          ? await agenda().settle(claim, { kind: 'wait', summary: 's' })
          : end === 'give up'
            ? await agenda().giveUp(claim)
            : claim.throughRevision
      return { revision, claimId: claim.claimId }
    },
    /** Each call is a restart: nothing is shared but the files. */
    open: (throughRevision, options) =>
      createResidentToolEvidenceSource({
        history: agenda().history('own', throughRevision),
        projectId: log.projectId,
        resolutionReadBytes: 0,
        resolveTurn: async ({ claimId }) => sourceOf(claimId),
        ...options,
      }),
  }
}

async function pagesOf(open, options) {
  const pages = [await open().search(options)]
  while (pages.at(-1).nextCursor)
    pages.push(await open().search({ cursor: pages.at(-1).nextCursor, maxReadBytes: options.maxReadBytes }))
  return pages
}
const excerptsOf = (pages) =>
  pages.flatMap((page) => page.evidence?.matches.map((match) => match.excerpt) ?? [])

test('an unsettled, given-up, later or foreign step yields no text, on search or read', async () => {
  const resident = await newResident()
  const settled = await resident.step(['needle settled'])
  const hidden = [
    await resident.step(['needle given up'], { end: 'give up' }),
    await resident.step(['needle of another'], { pursuitId: 'other' }),
  ]
  const admitted = hidden[1].revision + 1
  hidden.push(
    await resident.step(['needle later']),
    await resident.step(['needle running'], { end: 'never' }),
  )

  const pages = await pagesOf(() => resident.open(admitted), { query: 'needle' })
  expect(excerptsOf(pages)).toEqual(['needle settled'])
  expect(pages.at(-1)).toMatchObject({ ...settled, incomplete: false, unavailableRevisions: [] })
  const { address } = pages[0].evidence.matches[0]
  expect(await resident.open(admitted).read({ revision: settled.revision, address })).toMatchObject({
    ...settled,
    text: 'needle settled',
  })
  for (const { revision, claimId } of hidden) {
    const [match] = (await resident.sourceOf(claimId).search({ query: 'needle' })).matches
    await expect(resident.open(admitted).read({ revision, address: match.address })).rejects.toMatchObject({
      code: 'not_settled',
    })
    await expect(
      resident.open(admitted).read({ revision: settled.revision, address: match.address }),
    ).rejects.toMatchObject({ code: 'invalid_address' })
  }
  await expect(
    resident.open(hidden[3].revision).read({ revision: hidden[3].revision, address }),
  ).rejects.toMatchObject({ code: 'not_settled' })
})

test("a match and its read carry the ref that the turn's own source gives", async () => {
  const resident = await newResident()
  const { revision, claimId } = await resident.step(['needle'])
  const [own] = (await resident.sourceOf(claimId).search({ query: 'needle' })).matches
  const [match] = (await resident.open(revision).search({ query: 'needle' })).evidence.matches
  const page = await resident.open(revision).read({ revision, address: match.address })
  expect(own.ref).toMatch(/^v1/)
  expect([match.ref, page.ref]).toEqual([own.ref, own.ref])
})

describe.each([[{ tenantId: 'foreign' }], [{ projectId: 'foreign' }], [{ turnId: undefined }]])(
  'evidence with the scope %j',
  (change) => {
    test.each(['says so', 'hides it'])('that %s yields no text, on search or read', async (manner) => {
      const resident = await newResident()
      const { revision, claimId } = await resident.step(['needle'])
      const wrong = resident.sourceOf(claimId, change)
      const source = resident.open(revision, {
        resolveTurn: async () =>
          manner === 'says so' ? wrong : { ...wrong, scope: resident.sourceOf(claimId).scope },
      })
      expect(await source.search({ query: 'needle' })).toMatchObject({
        evidence: null,
        unavailableRevisions: [revision],
        incomplete: true,
        nextCursor: null,
      })
      const [{ address }] = (await wrong.search({ query: 'needle' })).matches
      await expect(source.read({ revision, address })).rejects.toMatchObject({ code: 'scope_mismatch' })
    })
  },
)

test('a step that the history lists but does not confirm is never resolved', async () => {
  const resident = await newResident()
  const { revision } = await resident.step(['needle'])
  const real = resident.agenda().history('own', revision)
  const resolved = []
  const history = { ...real, read: async (options) => ({ ...(await real.read(options)), entry: null }) }
  const page = await resident
    .open(revision, { history, resolveTurn: async (step) => resolved.push(step) })
    .search()
  expect([page.unavailableRevisions, resolved]).toEqual([[revision], []])
})

test('bad input is refused before any I/O', async () => {
  const resident = await newResident()
  const { revision } = await resident.step(Array.from({ length: 9 }, () => 'needle'))
  const { nextCursor: cursor } = await resident.open(revision).search({ query: 'needle' })
  const history = { scope: resident.agenda().history('own', revision).scope }
  const codeOf = (options, change) =>
    resident
      .open(revision, { history, ...change })
      .search(options)
      .catch((error) => error.code)
  expect(await codeOf({ maxReadBytes: MiB })).toBe('budget_too_small')
  expect(await codeOf({ maxReadBytes: 9 * MiB })).toBe('invalid_options')
  expect(await codeOf({ maxReadBytes: 2 * MiB }, { resolutionReadBytes: undefined })).toBe('invalid_options')
  expect(await codeOf({ terms: ['two words'] })).toBe('invalid_query')
  expect(await codeOf({ terms: ['a', 'b', 'c'].map((letter) => letter.repeat(200)) })).toBe('invalid_query')
  expect(await codeOf({ cursor, refineTerms: ['needle'] })).toBe('invalid_query')
  expect(await codeOf({ cursor, query: 'other' })).toBe('invalid_cursor')
  expect(await codeOf({ cursor }, { history: { scope: { ...history.scope, throughRevision: 99 } } })).toBe(
    'invalid_cursor',
  )
})

test.each([
  [true, 2],
  [false, 6],
])(
  'refinement with backend support %s goes on with the fewer terms and the same exclusions',
  async (supportsTermRefinement, count) => {
    const resident = await newResident()
    await resident.step(['beta old', 'alpha old', { tool: 'recall', output: 'beta copy' }])
    const { revision } = await resident.step(Array.from({ length: 12 }, (_, n) => (n % 2 ? 'BETA' : 'alpha')))
    const open = () =>
      resident.open(revision, {
        resolveTurn: async ({ claimId }) => ({ ...resident.sourceOf(claimId), supportsTermRefinement }),
      })
    const { nextCursor: cursor } = await open().search({
      terms: ['alpha', 'beta'],
      excludeSuccessfulTools: ['recall'],
    })
    expect(excerptsOf(await pagesOf(open, { cursor, refineTerms: ['beta'] }))).toEqual([
      ...Array(count).fill('BETA'),
      'beta old',
    ])
    expect(excerptsOf(await pagesOf(open, { cursor }))).toHaveLength(6)
  },
)

test('history errors and aborts throw, even past a backend that ignores the signal', async () => {
  const resident = await newResident()
  const { revision } = await resident.step(['needle'])
  const real = resident.agenda().history('own', revision)
  await expect(
    resident
      .open(revision, { history: { ...real, search: () => Promise.reject(new Error('down')) } })
      .search(),
  ).rejects.toThrow('down')
  const overdrawn = {
    ...real,
    search: async (options) => ({ ...(await real.search(options)), scannedBytes: 2 * MiB }),
  }
  await expect(
    resident.open(revision, { history: overdrawn }).search({ maxReadBytes: 2 * MiB }),
  ).rejects.toMatchObject({ code: 'bad_backend' })
  const controller = new AbortController()
  const resolveTurn = () => new Promise(() => controller.abort(new Error('stop')))
  await expect(resident.open(revision, { resolveTurn }).search({}, controller.signal)).rejects.toThrow('stop')
})

test('over random agendas, budgets and failing backends: each settled hit once, newest step first, within the ceiling', async () => {
  const faults = {
    throws: () => Promise.reject(new Error('gone')),
    'fails to search': (source) => ({ ...source, search: () => Promise.reject(new Error('gone')) }),
    ...Object.fromEntries(
      [-1, 0.5, 9 * MiB].map((scannedBytes) => [
        `receipt ${scannedBytes}`,
        (source) => ({
          ...source,
          search: async (options) => ({ ...(await source.search(options)), scannedBytes }),
        }),
      ]),
    ),
  }
  const plan = fc.record({
    pursuitId: fc.constantFrom('own', 'own', 'other'),
    end: fc.constantFrom('settle', 'settle', 'settle', 'give up'),
    hits: fc.constantFrom(0, 0, 1, 11),
    noise: fc.constantFrom(0, 0, 0, 300_000),
    fault: fc.option(fc.constantFrom(...Object.keys(faults)), { freq: 2, nil: undefined }),
  })
  await fc.assert(
    fc.property(
      fc.array(plan, { minLength: 1, maxLength: 12 }),
      fc.nat(),
      fc.constantFrom(0, 50_000, MiB),
      async (plans, seed, resolutionReadBytes) => {
        const random = new Random(seed)
        const store = memoryRevisionStore()
        const resident = await newResident(() => store)
        const steps = []
        for (const [n, each] of plans.entries()) {
          const outputs = Array.from({ length: each.hits }, (_, hit) => `needle ${n}.${hit}`)
          steps.unshift({
            ...each,
            outputs,
            ...(await resident.step([{ noise: each.noise }, ...outputs], each)),
          })
        }
        const throughRevision = random.pick(steps).revision
        let honestBytes = 0
        const resolveTurn = async ({ claimId }) => {
          honestBytes += resolutionReadBytes
          const source = resident.sourceOf(claimId)
          const counted = async (options) => {
            const page = await source.search(options)
            honestBytes += page.scannedBytes
            return page
          }
          return (
            faults[steps.find((step) => step.claimId === claimId).fault]?.(source) ?? {
              ...source,
              search: counted,
            }
          )
        }
        const pages = []
        do {
          honestBytes = 0
          const maxReadBytes = random.pick([undefined, resolutionReadBytes + MiB + 2500, 3 * MiB, 8 * MiB])
          const request = pages.length > 0 ? { cursor: pages.at(-1).nextCursor } : { query: 'needle' }
          const page = await resident
            .open(throughRevision, { resolveTurn, resolutionReadBytes })
            .search({ ...request, maxReadBytes })
          const charge = page.unavailableRevisions.length > 0 ? maxReadBytes : page.historyBytes + honestBytes
          expect(page.chargedBytes).toBe(maxReadBytes && charge)
          expect(page.chargedBytes ?? 0).toBeLessThanOrEqual(maxReadBytes ?? 0)
          expect(pages.push(page)).toBeLessThan(200)
        } while (pages.at(-1).nextCursor)

        const visible = steps.filter(
          (step) => step.pursuitId === 'own' && step.end === 'settle' && step.revision <= throughRevision,
        )
        expect(excerptsOf(pages)).toEqual(
          visible.filter((step) => !step.fault).flatMap((step) => step.outputs),
        )
        expect(pages.flatMap((page) => page.unavailableRevisions)).toEqual(
          visible.filter((step) => step.fault).map((step) => step.revision),
        )
      },
    ),
    { seed: 1, numRuns: 60 },
  )
})
