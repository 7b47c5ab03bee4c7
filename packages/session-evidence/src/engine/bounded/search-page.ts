import { crc32 } from 'node:zlib'
import { edgesOf } from '@verbatim/log-format'
import { createMatcher, parseQuery, refineQuery } from '@verbatim/matcher'
import { EvidenceError } from '../../errors.js'
import { type Budget, BudgetExhausted } from '../budget.js'
import { changeBetween } from '../change.js'
import { checkGrowth } from '../log/growth-check.js'
import { walk } from '../log/indexing.js'
import type { OpenLog } from '../log/open-log.js'
import type { FilterFacts, StoredPart } from '../log/parts.js'
import { StaleIndex } from '../log/recovery.js'
import { parseRef } from '../refs/refs.js'
import { Scan } from '../scan/scan.js'
import { describeGap, type Found, Search } from '../scan/search.js'
import { addressOf, factsOf, type PartAddress } from './addresses.js'
import { appendedTo, budgetFor, refuseIfOpen, rewritten, type Setting, withLog } from './call.js'
import { Headway } from './headway.js'
import { parseOptions, searchOptions } from './options.js'
import { PageRefs } from './page-refs.js'
import type { Cursor } from './tokens.js'
import { probeTurnState, type TurnState, turnStateAt } from './turn-state.js'
import type {
  SessionTextEvidenceMatch,
  SessionTextEvidenceSearchOptions,
  SessionTextEvidenceSearchResult,
} from './types.js'

const DEFAULT_LIMIT = 8

/** A match whose address is not yet a token. */
interface Match {
  readonly part: StoredPart
  readonly address: PartAddress
  readonly facts: Omit<SessionTextEvidenceMatch, 'address' | 'ref'>
}

interface Page {
  readonly matches: readonly Match[]
  readonly refs?: PageRefs
  readonly unavailable: readonly string[]
  readonly hasPreviews: boolean
  readonly turn: TurnState | undefined
  readonly cursor?: Cursor
  readonly requiredBytes?: number
  readonly log?: OpenLog
}

/** One bounded page of a search. */
export async function searchPage(
  setting: Setting,
  input: SessionTextEvidenceSearchOptions,
  signal: AbortSignal | undefined,
): Promise<SessionTextEvidenceSearchResult> {
  const { scope, sources, cursors, addresses } = setting
  const options = parseOptions(searchOptions, input)
  const { seq, part, order = 'oldest', limit = DEFAULT_LIMIT, excludeDerivedSummaries = false } = options
  const tools = [...new Set(options.excludeSuccessfulTools)].sort()
  const asked = parseQuery(input)
  if (input.refineTerms !== undefined && input.cursor === undefined) {
    throw new EvidenceError(
      'invalid_query',
      'refineTerms needs the cursor and the terms of the search that it refines.',
    )
  }
  const query = input.refineTerms === undefined ? asked : refineQuery(asked, input.refineTerms)
  const identity = { scope, sources, tools, excludeDerivedSummaries, seq, part, order }
  const cursor =
    input.cursor === undefined ? undefined : cursors.decode(input.cursor, { ...identity, query: asked })

  const excluded = { excludedToolResults: 0, excludedSummaries: 0 }
  const excludes = ({ source, toolName, isError }: FilterFacts): boolean => {
    const isExcludedSummary = source === 'derived_summary' && excludeDerivedSummaries
    const isSuccess = source === 'tool_result' && isError === false && toolName !== undefined
    const isExcludedResult = isSuccess && tools.includes(toolName)
    if (isExcludedSummary) excluded.excludedSummaries++
    if (isExcludedResult) excluded.excludedToolResults++
    return isExcludedSummary || isExcludedResult
  }
  const search = new Search(
    createMatcher(query),
    { turnId: scope.turnId, sources, seq, part, excludes },
    order,
  )
  const budget = budgetFor(setting, options.maxReadBytes, signal)
  const page = await withLog(
    setting,
    { budget, signal, usesIndex: !cursor?.position.isPlain },
    async (log): Promise<Page> => {
      if (log) return fillPage(setting, log, search, limit, cursor)
      if (cursor) throw rewritten(setting)
      return { matches: [], unavailable: missingTurn(setting), hasPreviews: false, turn: 'closed' }
    },
  )

  const { unavailable, requiredBytes, log } = page
  const isClosed = page.turn === 'closed'
  return {
    scope,
    matches: page.matches.map(({ part, address, facts }) => {
      const ref = page.refs?.of(part)
      const refHash = ref && parseRef(ref).hash
      return {
        address: addresses.encode({ ...address, isClosed, refHash }, scope),
        ...(ref && { ref }),
        ...facts,
      }
    }),
    nextCursor: page.cursor ? cursors.encode(page.cursor, { ...identity, query }) : null,
    scannedBytes: budget.spent,
    indexedRecords: log?.indexedRecords ?? 0,
    cacheHit: log?.hasWalked !== true,
    incomplete: !isClosed || unavailable.length > 0 || page.hasPreviews || requiredBytes !== undefined,
    unavailable,
    ...(requiredBytes !== undefined && { requiredBytes }),
    ...(page.hasPreviews && { hasPreviews: true }),
    ...(tools.length > 0 && { excludedToolResults: excluded.excludedToolResults }),
    ...(excludeDerivedSummaries && { excludedSummaries: excluded.excludedSummaries }),
  }
}

async function fillPage(
  setting: Setting,
  log: OpenLog,
  search: Search,
  limit: number,
  given: Cursor | undefined,
): Promise<Page> {
  const { turnId } = setting.scope
  const { budget } = log.index
  const seen = await logAtFirstPage(setting, log, given)
  // Only a first page pays for checking the log's older bytes, so that a log that grows between pages cannot starve them.
  if (!given && log.hasGrown) await checkGrowth(log, budget.left / 2)
  let turn = given?.turn ?? turnStateAt(log, log.entry.end, turnId)
  // A log that this call can index to its end needs no probe.
  if (!turn && !given && log.reader.stamp.size - log.entry.end.offset > budget.left / 2) {
    turn = await probeTurnState(log, turnId, budget.limit / 8)
  }
  refuseIfOpen(setting, turn)

  const position = structuredClone(given?.position) ?? search.start()
  const headway = new Headway(setting, log, search, position, given === undefined)
  const matches: Match[] = []
  const refs = new PageRefs(log)
  async function take(found: Found): Promise<boolean> {
    if (matches.length === limit) return false
    await refs.add(found, () => headway.canEndPage)
    matches.push(matchOf(found, seen.size))
    return true
  }
  const scan = new Scan(log, search, position, {
    end: seen.size,
    take,
    admits: (seq, length) => headway.admits(seq, length),
  })
  let isFinished: boolean
  try {
    isFinished = await headway.run(scan)
  } catch (error) {
    if (!(error instanceof StaleIndex)) throw error
    if (given) throw rewritten(setting)
    return fillPage(setting, log, search, limit, undefined)
  }

  if (!turn && scan.reached?.offset !== log.reader.stamp.size) await indexRestIfSmall(log, budget)
  const point = (scan.reached?.offset ?? 0) > log.entry.end.offset ? scan.reached : log.entry.end
  const learned = point && turnStateAt(log, point, turnId, position.hasSeenTurn)
  // In a log that has grown since the first page, the end that this search sees is not the log's.
  turn = seen.size === log.reader.stamp.size ? (learned ?? turn) : (turn ?? learned)
  refuseIfOpen(setting, turn)
  await refs.finish()
  const isTurnMissing = isFinished && !position.hasSeenTurn && search.filter.seq === undefined
  return {
    matches,
    refs,
    unavailable: [...scan.gaps.map(describeGap), ...(isTurnMissing ? missingTurn(setting) : [])],
    hasPreviews: scan.previews > 0,
    turn,
    cursor: isFinished ? undefined : { log: seen, turn, position },
    requiredBytes: headway.requiredBytes,
    log,
  }
}

/** Notes the log at the first page, and at later ones checks that it is still that log. */
async function logAtFirstPage(
  setting: Setting,
  { reader }: OpenLog,
  cursor: Cursor | undefined,
): Promise<Cursor['log']> {
  const { size } = reader.stamp
  const version = crc32(reader.stamp.version)
  if (!cursor) return { size, version, edges: await edgesOf(reader, size) }
  const seen = cursor.log
  const change = changeBetween(seen, { size, version })
  if (change === 'none') return seen
  if (change === 'rewritten' || seen.edges !== (await edgesOf(reader, seen.size))) throw rewritten(setting)
  if (setting.consistency !== 'live') throw appendedTo(setting)
  return seen
}

/** A page that filled early does not yet know how the log ends. Finding out is worth what is left of the budget. */
async function indexRestIfSmall(log: OpenLog, budget: Budget): Promise<void> {
  if (log.reader.stamp.size - log.entry.end.offset > budget.left) return
  try {
    for await (const _block of walk(log, log.entry.end, { admits: () => true })) {
      // Walking is what indexes.
    }
  } catch (error) {
    if (!(error instanceof BudgetExhausted)) throw error
  }
}

function missingTurn({ scope }: Setting): string[] {
  return scope.turnId === undefined ? [] : [`turn ${scope.turnId}: the log has no turn with this id`]
}

function matchOf(found: Found, logSize: number): Match {
  const { part, text, excerpt, large, retained, byteOffset } = found
  const facts = {
    ...factsOf(part),
    ...(part.turnId !== undefined && { turnId: part.turnId }),
    ...(part.eventKey !== undefined && { eventKey: part.eventKey }),
    retained,
    excerpt: text.slice(excerpt.start, excerpt.end).toWellFormed(),
    excerptComplete: found.isWholeText && retained === 'full',
    byteOffset,
    ...(!large && { characterOffset: excerpt.start }),
  }
  return { part, address: addressOf(found, logSize), facts }
}
