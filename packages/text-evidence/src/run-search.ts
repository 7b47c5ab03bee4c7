import { BudgetExhausted } from '@verbatim/session-evidence/engine'
import { type CallOptions, inCall, type Setting } from './calls.js'
import { OutOfTime } from './indexing/call.js'
import type { IndexedLogs } from './indexing/indexed-logs.js'
import { Queue } from './indexing/queue.js'
import { remarksOn, type SetScope, scopesOf } from './scopes.js'
import { type Bookmark, nextPageOf } from './search/bookmark.js'
import { Copies } from './search/copies.js'
import { Coverage } from './search/coverage.js'
import type { Cursors, RecentSearches } from './search/cursors.js'
import { type Ending, Merge, type TakeHit } from './search/merge.js'
import { planSearch } from './search/plan.js'
import type { ScanOutcome, ScanRequest, SearchOutcome } from './types.js'

/** How many logs' places a cursor holds. A page that a budget ended needs them all, or the next could not advance. */
const MAX_MARKS = { short: 4, usual: 48, whenInterrupted: 300 }

/** By index, since a server may make an evidence for each request. */
const recentByIndex = new WeakMap<object, RecentSearches>()

/** One page of a search. */
export async function runSearch(
  setting: Setting,
  request: ScanRequest,
  take: TakeHit,
  options: CallOptions,
): Promise<ScanOutcome> {
  const { page, call } = await inCall(setting, options, async (views, call) => {
    const page = await fillPage(setting, views, request, take)
    if (page.ending instanceof BudgetExhausted && call.steps === 0) throw page.ending
    return { page, call }
  })
  const { ending, coverage, bookmark, copies } = page
  const stoppedBy = stopOf(ending)
  const usualMarks = request.shortCursors ? MAX_MARKS.short : MAX_MARKS.usual
  const maxMarks = stoppedBy === 'limit' ? usualMarks : MAX_MARKS.whenInterrupted
  return {
    ...remarksOn(page.sets, setting.name),
    problems: coverage.problems,
    incomplete: coverage.isIncomplete,
    searched: coverage.searched,
    scannedBytes: call.budget.spent,
    stoppedBy,
    async nextCursor() {
      if (stoppedBy === undefined) return null
      return (await cursorsFor(setting, request)).encode({ bookmark: bookmark(), copies }, maxMarks)
    },
  }
}

interface Page {
  readonly ending: Ending
  readonly sets: readonly SetScope[]
  readonly coverage: Coverage
  readonly copies: Copies
  bookmark(): Bookmark
}

async function fillPage(
  setting: Setting,
  views: readonly IndexedLogs[],
  request: ScanRequest,
  take: TakeHit,
): Promise<Page> {
  const plan = await planSearch(request)
  const from = request.cursor ? (await cursorsFor(setting, request)).decode(request.cursor) : undefined
  const copies = from?.copies ?? new Copies()
  const coverage = new Coverage()
  let sets: SetScope[]
  try {
    sets = await scopesOf(views, request)
  } catch (error) {
    if (!(error instanceof BudgetExhausted)) throw error
    return { ending: error, sets: [], coverage, copies, bookmark: () => nextPageOf(from?.bookmark) }
  }
  coverage.problems.push(...plan.problems, ...remarksOn(sets, setting.name).problems)
  const merge = new Merge(new Queue(sets), plan, coverage, copies, from?.bookmark)
  const ending = await merge.run(take, from !== undefined && !from.copies)
  return { ending, sets, coverage, copies, bookmark: () => merge.bookmark() }
}

function stopOf(ending: Ending): SearchOutcome['stoppedBy'] {
  if (ending === 'finished') return undefined
  if (ending === 'full') return 'limit'
  return ending instanceof OutOfTime ? 'time' : 'bytes'
}

/** Loaded only now, since a command never needs a cursor. */
async function cursorsFor({ sets, tokenKey }: Setting, request: ScanRequest): Promise<Cursors> {
  const { Cursors, recentSearches } = await import('./search/cursors.js')
  const {
    cursor: _cursor,
    shortCursors: _short,
    maxReadBytes: _bytes,
    timeLimitMs: _time,
    ...search
  } = request
  const scope = sets.map(({ logs }) => logs.id ?? logs.name)
  const owner = sets[0]?.index ?? sets
  const recent = recentByIndex.get(owner) ?? recentSearches()
  recentByIndex.set(owner, recent)
  return new Cursors(tokenKey, { scope, search }, recent)
}
