import { BudgetExhausted } from '@verbatim/session-evidence/engine'
import { type CallOptions, inCall, type Setting } from './calls.js'
import { type Call, OutOfTime } from './indexing/call.js'
import type { IndexedLogs } from './indexing/indexed-logs.js'
import { remarksOn, type SetScope, scopesOf } from './scopes.js'
import { isSamePosition, MAX_MARKS, START } from './search/bookmark.js'
import { Copies } from './search/copies.js'
import { Coverage } from './search/coverage.js'
import type { Cursors, RecentSearches } from './search/cursors.js'
import type { Ending, TakeHit } from './search/merge.js'
import { Page } from './search/page.js'
import { planSearch } from './search/plan.js'
import { checkCatchingUp, checkHeadway, nextStall } from './search/stalls.js'
import type { ScanOutcome, ScanRequest, SearchOutcome } from './types.js'

/** By index, since a server may make an evidence for each request. */
const recentByIndex = new WeakMap<object, RecentSearches>()

/** One page of a search. */
export async function runSearch(
  setting: Setting,
  request: ScanRequest,
  take: TakeHit,
  options: CallOptions,
): Promise<ScanOutcome> {
  const { outcome, call } = await inCall(setting, options, async (views, call) => ({
    outcome: await searchIn(views, call, setting, request, take),
    call,
  }))
  // Saving the index, as the call ends, reads too.
  return { ...outcome, scannedBytes: call.budget.spent }
}

async function searchIn(
  views: readonly IndexedLogs[],
  call: Call,
  setting: Setting,
  request: ScanRequest,
  take: TakeHit,
): Promise<Omit<ScanOutcome, 'scannedBytes'>> {
  const plan = await planSearch(request)
  const resumption = request.cursor ? (await cursorsFor(setting, request)).decode(request.cursor) : undefined
  const from = resumption?.bookmark
  const stall = nextStall(from?.stall, views)
  // After a page that got nowhere, no bytes go to learning what was shown: the next record may need them all.
  const copies = resumption?.copies ?? (stall.pages > 1 ? new Copies() : undefined)
  const coverage = new Coverage()
  const page = new Page(plan, coverage, from, copies)
  let sets: SetScope[] = []
  async function list(): Promise<SetScope[]> {
    sets = await scopesOf(views, request)
    coverage.problems.push(...plan.problems, ...remarksOn(sets, setting.name).problems)
    return sets
  }

  const ending = await page.fill(list, take, call)
  const isInterrupted = ending instanceof BudgetExhausted
  if (isInterrupted && call.steps === 0 && !page.hasRecalled) throw ending
  const isStalled = isInterrupted && isSamePosition(page.position(), from?.position ?? START)
  if (isStalled) checkHeadway(stall, views)
  if (isInterrupted && from && !resumption?.copies) checkCatchingUp(from.position, page.position())

  await page.leftToIndex?.indexAfterSearch(call)

  const hadProblems = from?.hadProblems === true || coverage.problems.length > 0
  return {
    ...remarksOn(sets, setting.name),
    problems: coverage.problems,
    incomplete: hadProblems || coverage.isIncomplete,
    searched: coverage.searched,
    stoppedBy: stopOf(ending),
    async nextCursor() {
      if (ending === 'finished') return null
      const bookmark = {
        page: (from?.page ?? 0) + 1,
        byFileTime: page.byFileTime,
        hadProblems,
        position: page.position(),
        stall: isStalled ? stall : undefined,
      }
      const usualMarks = request.shortCursors ? MAX_MARKS.short : MAX_MARKS.usual
      const maxMarks = isInterrupted ? MAX_MARKS.whenInterrupted : usualMarks
      return (await cursorsFor(setting, request)).encode({ bookmark, copies: page.copies }, maxMarks)
    },
  }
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
