import assert from 'node:assert/strict'
import type { ResidentHistoryMatch, ResidentHistorySearchOptions, ResidentHistorySource } from '../history.js'
import { type Check, checksOf } from './check.js'

/** How the suite fills a host's history. The first two give the revision that they made. */
export interface HistoryFixture {
  /** Performs and settles a step, of kind `wait`. The pursuit may be new. */
  settle(pursuitId: string, summary: string, wakes: readonly string[]): Promise<number>
  /** Claims a step, and leaves it running. */
  claim(pursuitId: string): Promise<number>
  history(pursuitId: string, throughRevision: number): ResidentHistorySource | Promise<ResidentHistorySource>
}

interface Filled {
  readonly history: ResidentHistorySource
  readonly own: readonly number[]
  /** Revisions that are not settlements in scope. */
  readonly foreign: readonly number[]
}

const LONG = `long ${'😀a'.repeat(7000)}`

async function fill(fixture: HistoryFixture): Promise<Filled> {
  const first = await fixture.settle('own', 'First needle', ['woken by needle'])
  const other = await fixture.settle('other', 'needle of another pursuit', [])
  const second = await fixture.settle('own', LONG, [])
  const third = await fixture.settle('own', 'third NEEDLE', [])
  const running = await fixture.claim('other')
  const later = await fixture.settle('own', 'later needle', [])
  return {
    history: await fixture.history('own', running),
    own: [third, second, first],
    foreign: [other, running, later],
  }
}

async function pageThrough(
  history: ResidentHistorySource,
  options: ResidentHistorySearchOptions,
): Promise<ResidentHistoryMatch[]> {
  const matches: ResidentHistoryMatch[] = []
  for (let cursor: number | null | undefined; cursor !== null;) {
    const page = await history.search({ ...options, cursor })
    assert.ok(page.nextCursor === null || page.nextCursor < (cursor ?? Infinity), 'The cursor must go down.')
    assert.deepEqual(page.unavailableRevisions, [])
    matches.push(...page.matches)
    cursor = page.nextCursor
  }
  return matches
}

const RULES: Record<string, (filled: Filled) => Promise<void>> = {
  async 'lists each settlement in scope once, newest first, at any limit'({ history, own }) {
    for (const limit of [1, 2, 50]) {
      const matches = await pageThrough(history, { limit })
      assert.deepEqual(
        matches.map(({ revision, part, source, kind }) => [revision, part, source, kind]),
        own.map((revision) => [revision, 0, 'summary', 'wait']),
      )
    }
  },
  async 'takes a cursor as inclusive, and never as a way past its scope'({ history, own, foreign }) {
    assert.equal((await history.search({ cursor: own[1] })).matches[0]?.revision, own[1])
    const beyond = await history.search({ cursor: foreign.at(-1) }).catch(() => undefined)
    assert.ok(beyond?.matches.every((match) => own.includes(match.revision)) ?? true)
  },
  async 'finds a case-sensitive literal in summaries and wakes'({ history, own }) {
    const matches = await pageThrough(history, { query: 'needle' })
    assert.deepEqual(matches.map(({ revision, part, source }) => [revision, part, source]).sort(), [
      [own[2], 0, 'summary'],
      [own[2], 1, 'wake'],
    ])
  },
  async 'reads back the whole of what it lists'({ history }) {
    const [, { revision, claimId }] = (await pageThrough(history, {})) as [unknown, ResidentHistoryMatch]
    let text = ''
    for (let offset: number | null = 0; offset !== null;) {
      const { entry }: Awaited<ReturnType<ResidentHistorySource['read']>> = await history.read({
        revision,
        part: 0,
        offset,
      })
      assert.ok(entry?.claimId === claimId && entry.text !== '' && entry.text.isWellFormed())
      text += entry.text
      offset = entry.nextOffset
    }
    assert.equal(text, LONG)
  },
  async 'reads a running claim, another pursuit and a later step as null'({ history, foreign }) {
    for (const revision of foreign) assert.equal((await history.read({ revision, part: 0 })).entry, null)
  },
  async 'gives whole receipts within the allowance'({ history, own }) {
    for (const maxReadBytes of [1, 2000, 1_000_000]) {
      for (const { scannedBytes } of [
        await history.search({ maxReadBytes }),
        await history.read({ revision: own[1] as number, part: 0, maxReadBytes }),
      ]) {
        assert.ok(Number.isInteger(scannedBytes) && scannedBytes >= 0 && scannedBytes <= maxReadBytes)
      }
    }
  },
}

/** What `createResidentToolEvidenceSource` relies on a history for. `create` gives a fixture over an empty one. */
export function historyChecks(create: () => HistoryFixture | Promise<HistoryFixture>): Check[] {
  return checksOf(RULES, async () => fill(await create()))
}
