import {
  type DecodedLine,
  decodeLine,
  initialState,
  type JsonObject,
  type LogFormat,
  type LogRecord,
  linesOf,
  numberedParts,
  type PlacedPart,
} from '@verbatim/log-format'
import { CompactionError } from '../compaction/errors.js'
import { isNamed } from '../source/branch.js'
import { type Item, itemsOf, type LedgerEntry } from './ledger.js'

// The guard does not ask which branch is live, since a mistake there is what it must catch. It holds that all that
// the source logged is in the new session, unless the plan or the log itself gives a cause for its absence.

const LISTED_LINES = 5

/** The places of the records and parts that a plan changes. */
export interface Planned {
  readonly summarised: ReadonlySet<string>
  readonly stubbed: ReadonlySet<string>
}

/** Throws unless the new session's records hold every call, result and message that is outside the plan. */
export function checkNothingLost(
  format: LogFormat,
  ledger: readonly LedgerEntry[],
  planned: Planned,
  records: readonly JsonObject[],
): void {
  const written = readBack(format, records)
  const survives = ledger.map(({ id, place }) => written.ids.has(id) || planned.summarised.has(place))
  const owed = stillInContext(ledger, takenBack(ledger, survives))
  const exact = new Tally(written.items.map(contentKey))
  const stubs = new Tally(written.items.map(callKey))
  const isThere = (item: Item): boolean =>
    planned.summarised.has(item.place) ||
    (planned.stubbed.has(item.place) ? stubs.take(callKey(item)) : exact.take(contentKey(item)))
  const lost = owed.filter(({ items }) => !items.every(isThere))
  const [first] = lost
  if (!first) return
  const lines = lost.filter(({ logPath }) => logPath === first.logPath).map(({ seq }) => seq)
  const more = lost.length - Math.min(lines.length, LISTED_LINES)
  throw new CompactionError(
    'would_lose',
    `Nothing was written, since the new session would lose calls or messages that are outside the plan: ${lines.length > 1 ? 'lines' : 'line'} ${lines.slice(0, LISTED_LINES).join(', ')} of ${first.logPath}${more > 0 ? `, and ${more} more` : ''}. Go on in the original, and report this as a bug.`,
  )
}

const callKey = ({ source, callId }: Item): string => `${source} ${callId}`
const contentKey = (item: Item): string => `${callKey(item)} ${item.digest}`

/** Two equal messages in the source need two in the new session. */
class Tally {
  readonly #counts = new Map<string, number>()

  constructor(keys: readonly string[]) {
    for (const key of keys) this.#counts.set(key, (this.#counts.get(key) ?? 0) + 1)
  }

  take(key: string): boolean {
    const count = this.#counts.get(key) ?? 0
    this.#counts.set(key, count - 1)
    return count > 0
  }
}

/** What a reader of the new log would find. A record that is written but is off its live branch does not count. */
function readBack(
  format: LogFormat,
  records: readonly JsonObject[],
): { ids: Set<string | undefined>; items: Item[] } {
  const state = initialState()
  const lines = records
    .flatMap((record, at) => linesOf(Buffer.from(`${JSON.stringify(record)}\n`), 0, at + 1))
    .map((line) => decodeLine(format, line, state))
  const all = lines.flatMap((line) => line.records)
  const live = format.liveBranch?.(all) ?? all
  const partsOf = ({ seq, parts = [] }: LogRecord): PlacedPart[] =>
    numberedParts(lines[seq - 1] as DecodedLine).slice(0, parts.length)
  return {
    ids: new Set(live.flatMap(({ id }) => id ?? [])),
    items: live.flatMap((record) => itemsOf(record, partsOf(record), () => '')),
  }
}

/** For each entry, whether the log shows that the user or the agent took it back. */
function takenBack(ledger: readonly LedgerEntry[], survives: readonly boolean[]): boolean[] {
  const steps = stepsOver(ledger, survives)
  const calls = callsAnswered(ledger, survives)
  const isGone: boolean[] = []
  for (const [at, { parentAt, startsTurn }] of ledger.entries()) {
    const call = calls.get(at)
    // A reply hangs on just one of several results, so its stepping over the others does not take them back.
    const isAwaited = call !== undefined && survives[call.at] === true && !call.hasSurvivingResult
    const isSteppedOver = steps[at] === 'rewind' || (steps[at] === 'reply' && !isAwaited)
    // A result hangs on its call whatever was logged in between, so it takes back only another process's prompt.
    const isRivalPrompt = steps[at] === 'result' && startsTurn === true
    const isSpareResult = call !== undefined && (call.hasSurvivingResult || isGone[call.at] === true)
    const hangsOnGone = parentAt !== undefined && isGone[parentAt] === true
    isGone.push(!survives[at] && (isSteppedOver || isRivalPrompt || isSpareResult || hangsOnGone))
  }
  return isGone
}

type Step = 'rewind' | 'reply' | 'result'

/** A surviving record steps over all that was logged between its parent and itself, and an undo over whole turns. */
function stepsOver(ledger: readonly LedgerEntry[], survives: readonly boolean[]): (Step | undefined)[] {
  const steps = new Array<Step | undefined>(ledger.length)
  const reach = { rewind: Infinity, reply: Infinity, result: Infinity }
  const leadsOn = [...survives]
  let turnsToUndo = 0
  for (let at = ledger.length - 1; at >= 0; at--) {
    const { parentAt, isReply, items, compaction, startsTurn, undoesTurns = 0 } = ledger[at] as LedgerEntry
    if (turnsToUndo > 0 || reach.rewind < at) steps[at] = 'rewind'
    else if (reach.reply < at) steps[at] = 'reply'
    else if (reach.result < at) steps[at] = 'result'
    if (startsTurn && turnsToUndo > 0) turnsToUndo--
    turnsToUndo += undoesTurns
    // The agent's own compaction, and what it replaced, led to the survivors though they are not written again.
    const counts = leadsOn[at] || (compaction !== undefined && steps[at] === undefined)
    const isResult = items.some(({ source, callId }) => source === 'tool_result' && callId !== undefined)
    if (!counts || parentAt === undefined) continue
    if (parentAt >= 0) leadsOn[parentAt] = true
    const kind = isResult ? 'result' : isReply ? 'reply' : 'rewind'
    reach[kind] = Math.min(reach[kind], parentAt)
  }
  return steps
}

interface Call {
  readonly at: number
  hasSurvivingResult: boolean
}

/** By the place in the ledger of each result: the latest call before it with its id. */
function callsAnswered(ledger: readonly LedgerEntry[], survives: readonly boolean[]): Map<number, Call> {
  const latest = new Map<string, Call>()
  const answered = new Map<number, Call>()
  for (const [at, { items, id }] of ledger.entries()) {
    for (const { source, callId } of items) {
      if (callId === undefined) continue
      if (source === 'tool_call') latest.set(callId, { at, hasSurvivingResult: false })
      const call = source === 'tool_result' ? latest.get(callId) : undefined
      if (!call) continue
      answered.set(at, call)
      call.hasSurvivingResult ||= id !== undefined && survives[at] === true
    }
  }
  return answered
}

/** Leaves out what was taken back, and what the agent's own latest compaction replaced. */
function stillInContext(ledger: readonly LedgerEntry[], isGone: readonly boolean[]): LedgerEntry[] {
  const compactionAt = ledger.findLastIndex(({ compaction }, at) => compaction && !isGone[at])
  const { firstKeptId, keepsPrompts } = ledger[compactionAt]?.compaction ?? {}
  const keptAt = ledger.findIndex(({ id }, at) => !isGone[at] && isNamed(firstKeptId, id, at))
  return ledger.filter(({ compaction, items }, at) => {
    if (isGone[at]) return false
    if (at >= compactionAt) return true
    const isKept = keptAt >= 0 && at >= keptAt && !compaction
    return isKept || (keepsPrompts === true && items[0]?.source === 'user_message')
  })
}
