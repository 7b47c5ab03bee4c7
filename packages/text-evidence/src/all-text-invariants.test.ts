import { rmSync } from 'node:fs'
import { dirname } from 'node:path'
import { fileSource } from '@verbatim/log-format'
import { AGENTS, Random, SampleLog, scratchFolder } from '@verbatim/sample-logs'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { createSessionTextEvidenceSource } from './index.js'
import { damageOneFile, hashOf } from './test-support/folders.js'
import { plainHitsIn } from './test-support/plain-hits.js'
import { RARE, turnOf } from './test-support/random-turns.js'
import { ReadCount } from './test-support/read-count.js'

const MiB = 2 ** 20

/** The reference: the parts that the log was made from, matched with nothing from the packages under test. */
function expectedOf(parts, { terms, matchMode, caseSensitive }) {
  const query = { terms, caseSensitive, word: matchMode === 'token' }
  return parts.flatMap(({ text, ...facts }) => {
    const splitsPair = (at) => text.codePointAt(at - 1) > 0xffff
    let covered = -1
    return plainHitsIn(text, query).flatMap(({ start: hitStart, end: hitEnd }) => {
      if (hitEnd <= covered) return []
      const start = Math.max(0, hitStart - 120) + Number(splitsPair(hitStart - 120))
      covered = Math.min(text.length, start + 512) - Number(splitsPair(start + 512))
      const excerpt = text.slice(start, covered)
      return {
        ...facts,
        excerpt,
        byteOffset: Buffer.byteLength(text.slice(0, start)),
        excerptComplete: excerpt === text && facts.retained === 'full',
      }
    })
  })
}

const FACTS = [
  'seq',
  'part',
  'source',
  'turnId',
  'toolName',
  'isError',
  'retained',
  'byteOffset',
  'excerptComplete',
  'excerpt',
]
const factsOf = (matches) => matches.map((match) => JSON.stringify(FACTS.map((name) => match[name])))

const subsetOf = (terms) => fc.subarray(terms, { minLength: 1, maxLength: 3 })
const queries = fc.oneof(
  fc.record({ terms: subsetOf([...RARE, 'KELVIN', 'nowhere to be found']), caseSensitive: fc.boolean() }),
  fc.record({
    terms: subsetOf(['ECONNRESET', 'kelvin', 'OOM', '在庫', 'İz']),
    caseSensitive: fc.boolean(),
    matchMode: fc.constant('token'),
  }),
  fc.record({ terms: fc.constantFrom(['ECONNRESET'], undefined) }),
)
const plans = fc.record({
  agent: fc.constantFrom(...AGENTS),
  seed: fc.noShrink(fc.nat()),
  turns: fc.integer({ min: 1, max: 14 }),
  query: queries,
  order: fc.constantFrom('oldest', 'newest'),
  index: fc.constantFrom('memory', 'cold', 'prepared', 'stale', 'damaged', 'lost between pages'),
  isOneTurn: fc.boolean(),
  excludes: fc.boolean(),
})

test('paging gives exactly the hits of a plain search, within budget, at any index state and across restarts', async () => {
  await fc.assert(
    fc.property(plans, async ({ agent, seed, turns, query, order, index, isOneTurn, excludes }) => {
      const random = new Random(seed)
      const log = new SampleLog(agent, { seed }).append(turnOf(random))
      const indexDir = index === 'memory' ? undefined : scratchFolder()
      const count = new ReadCount()
      // A source holds nothing between calls, so a new one with an index on disk is a new process.
      const restart = (scope) =>
        createSessionTextEvidenceSource({
          scope,
          indexDir,
          logSource: count.ofSource(fileSource(log.path)),
        })
      for (let turn = 1; turn < turns; turn++) {
        if (index === 'stale' && random.next() < 0.6) await restart(log.scope).prepare()
        log.append(turnOf(random))
      }
      if (index === 'prepared' || index === 'damaged') await restart(log.scope).prepare()
      const before = hashOf(dirname(log.path))

      const scope = isOneTurn ? { ...log.scope, turnId: random.pick(log.truth).turnId } : log.scope
      const exclusions = excludes ? { excludeSuccessfulTools: ['read'], excludeDerivedSummaries: true } : {}
      const isExcluded = (part) =>
        excludes &&
        (part.source === 'derived_summary' || (part.toolName === 'read' && part.isError === false))
      const parts = log.truth.filter(
        (part) => (!isOneTurn || part.turnId === scope.turnId) && !isExcluded(part),
      )
      const matches = []
      const cursors = new Set()
      let cursor: string | undefined
      let sawPreviews = false
      do {
        if (index === 'damaged' && cursors.size < 3) damageOneFile(indexDir, random)
        if (index === 'lost between pages' && order === 'oldest')
          rmSync(indexDir, { recursive: true, force: true })
        const maxReadBytes = random.pick([MiB, MiB, MiB + random.below(MiB), 8 * MiB])
        count.bytes = 0
        const page = await restart(scope).search({
          ...query,
          ...exclusions,
          order,
          cursor,
          maxReadBytes,
          limit: random.pick([1, 8, 100]),
        })
        expect(count.bytes <= page.scannedBytes && page.scannedBytes <= maxReadBytes, 'bounded').toBe(true)
        expect(cursors.has(page.nextCursor), 'advancing').toBe(false)
        expect(page.unavailable).toEqual([])
        expect(page.incomplete || !page.hasPreviews).toBe(true)
        if (page.nextCursor === null) expect(page.incomplete, 'honest').toBe(page.hasPreviews === true)
        sawPreviews ||= page.hasPreviews === true
        matches.push(...page.matches)
        cursor = page.nextCursor
        cursors.add(cursor)
      } while (cursor)

      expect(factsOf(matches), 'exact').toEqual(
        factsOf(expectedOf(order === 'oldest' ? parts : parts.toReversed(), query)),
      )
      for (const { seq, part, text } of parts) {
        const refs = matches.filter((match) => match.seq === seq && match.part === part).map(({ ref }) => ref)
        expect(new Set(refs.filter(Boolean)).size, 'one ref a part').toBeLessThanOrEqual(1)
        if (Buffer.byteLength(text) <= MiB / 4) expect(refs, 'an affordable ref').not.toContain(undefined)
      }
      expect(sawPreviews, 'honest').toBe(parts.some((part) => part.retained === 'preview'))
      if (matches.length > 0) {
        const { address, ref, seq, part, toolName, isError, retained } = random.pick(matches)
        let text = ''
        for (let byteOffset = 0; byteOffset !== null;) {
          const page = await restart(scope).read({ address, byteOffset, maxReadBytes: MiB })
          expect([page.toolName, page.isError, page.retained]).toEqual([toolName, isError, retained])
          if (ref) expect(page.ref).toBe(ref)
          text += page.text
          byteOffset = page.nextByteOffset
        }
        expect(
          text === parts.find((truth) => truth.seq === seq && truth.part === part).text,
          'exact read',
        ).toBe(true)
        const otherScope = random.pick([
          { ...scope, tenantId: 'other' },
          { ...scope, projectId: 'other' },
          { ...scope, turnId: 'other' },
        ])
        await expect(restart(otherScope).read({ address }), 'scoped').rejects.toMatchObject({
          code: 'invalid_address',
        })
      }
      expect(hashOf(dirname(log.path)), 'read-only').toBe(before)
      for (const folder of [dirname(log.path), indexDir ?? []].flat())
        rmSync(folder, { recursive: true, force: true })
    }),
    {
      seed: Number(process.env.FUZZ_SEED ?? 1),
      numRuns: 120 * Number(process.env.FUZZ_SCALE ?? 1),
      endOnFailure: true,
      // In each, a page goes to indexing again what was damaged, and ends where an earlier one did.
      examples: [
        {
          agent: 'claude-code',
          seed: 25,
          turns: 11,
          query: { terms: ['在庫'], caseSensitive: true },
          excludes: true,
        },
        {
          agent: 'pi',
          seed: 412695770,
          turns: 13,
          query: { terms: ['在庫', 'OOM'], caseSensitive: false },
          excludes: false,
        },
        {
          agent: 'claude-code',
          seed: 1090423601,
          turns: 12,
          query: { terms: ['kelvin', 'OOM', 'İz'], caseSensitive: false, matchMode: 'token' },
          excludes: false,
          isOneTurn: true,
        },
      ].map((plan) => [{ order: 'newest', index: 'damaged', isOneTurn: false, ...plan }]),
    },
  )
}, 3_600_000)
