import { argumentText, openedArguments, type PlacedPart } from '@verbatim/log-format'
import { mask, maskArguments } from '@verbatim/matcher/secrets'
import { maskedTextOf } from '@verbatim/session-evidence/refs'
import { counted, headOf, ownWordsOf, shownTitle } from '@verbatim/text-evidence/display'
import { type Branch, type BranchRecord, isUserCommand } from '../source/branch.js'
import { effectOf, pathsChangedBy } from '../source/calls.js'
import { linesIn } from '../source/tokens.js'
import { isRequest } from './pins.js'
import type { CanonicalSession, CanonicalTurn, RepoSnapshot, SessionRef, ToolCallRecord } from './types.js'

const ARGUMENT_UNITS = 1000
const LINE_UNITS = 140
const TITLE_UNITS = 80

/** A call whose result may yet come. */
interface OpenCall {
  /** `record` and `opening` are absent for a call that is only counted. */
  readonly record?: ToolCallRecord
  readonly opening?: string
  hasFailed?: boolean
  readonly paths: readonly string[]
  longest: number
  lines: number
}

/** With `keptUnits`, old turns that no plan could reach are only counted, which leaves gaps in `index`. */
export async function readCanonical(
  branch: Branch,
  ref: SessionRef,
  keptUnits = Infinity,
): Promise<CanonicalSession> {
  let units = 0
  const keptFrom = branch.sizes.findLastIndex((size) => {
    // A long message would be shortened.
    units += Math.min(size, keptUnits / 100)
    return units > keptUnits
  })
  const reader = new CanonicalReader(branch, keptFrom)
  await branch.visit((record) => reader.add(record))
  const { turns, firstAt, lastAt, repo, changed } = reader
  const { modifiedAt } = branch.source.main.file
  const startedAt = new Date(firstAt ?? modifiedAt).toISOString()
  const updatedAt = new Date(lastAt ?? modifiedAt).toISOString()
  const { title = '' } = reader
  return {
    provenance: { ref, title, startedAt, updatedAt, repo: { ...repo, changedPaths: [...changed] } },
    turns,
  }
}

/** A result, or the extra of its record that has more of it. */
function fullestCopyOf(result: PlacedPart, extras: readonly PlacedPart[]): PlacedPart {
  const copies = extras.filter(({ source, callId }) => source === 'tool_result' && callId === result.callId)
  const isFuller = (copy: PlacedPart): boolean =>
    copy.text.length > result.text.length || (copy.sideFile !== undefined && !copy.sideFile.grows)
  return (result.sideFile && !result.wholeSeq ? undefined : copies.find(isFuller)) ?? result
}

class CanonicalReader {
  readonly turns: CanonicalTurn[] = []
  /** The times of the first and the last record that have one. */
  firstAt: number | undefined
  lastAt: number | undefined
  /** The user's own words in the first request. */
  title: string | undefined
  readonly repo: Omit<RepoSnapshot, 'changedPaths'> = { commit: null, branch: null }
  readonly changed = new Set<string>()
  readonly #open = new Map<string | undefined, OpenCall>()
  #count = 0
  #records = 0
  /** The turn after one that may be pinned is kept too, since its ref opens the gap. */
  #keepsNext = true
  #lastEvent: string | undefined

  constructor(
    private readonly branch: Branch,
    private readonly keptFrom: number,
  ) {}

  async add(entry: BranchRecord): Promise<void> {
    const { record, parts } = entry
    this.#records++
    const { recordedAt, gitBranch = this.repo.branch, gitCommit = this.repo.commit } = record
    if (recordedAt) {
      this.firstAt ??= recordedAt
      this.lastAt = recordedAt
    }
    this.repo.branch = gitBranch
    this.repo.commit = gitCommit
    // Outside any turn are slash commands, titles, and the user's own shell commands with their output.
    const isCommand = isUserCommand(entry)
    // The agent wraps a command and its output in tags, and the extras have them plain.
    const plain = isCommand && parts[0]?.isMirror ? entry.extras : parts
    for (const part of record.turnId === null && !isCommand ? [] : plain) {
      // The model was not sent an aside. Only a further copy of a call's result is of use, for its ref and its status.
      if (record.isAside && (part.source !== 'tool_result' || part.callId === undefined)) continue
      const isCopy = part.eventKey !== undefined && part.eventKey === this.#lastEvent
      this.#lastEvent = part.eventKey
      if (part.source === 'tool_result')
        await this.#answer(entry, part, record.isAside === true || part.interim === true)
      else if (isCopy || (part.source === 'system_message' && !record.isDelegated)) continue
      else if (part.source === 'tool_call' || isCommand) await this.#call(entry, part)
      else await this.#say(entry, part)
    }
    await this.#addOtherWords(entry)
  }

  /** The user's words that are in no message: a goal, a request for a review, an answer to a question, a refusal. */
  async #addOtherWords(entry: BranchRecord): Promise<void> {
    const { record, parts, extras } = entry
    for (const extra of extras) {
      if (extra.source !== 'user_message' || extra.isMirror) continue
      // An answer means nothing without its question, and the result has both.
      const result = parts.find(({ callId }) => callId !== undefined && callId === extra.callId)
      if (parts.length === 0 || (result && !record.isAside)) await this.#say(entry, result ?? extra)
    }
  }

  async #say(entry: BranchRecord, part: PlacedPart): Promise<void> {
    if (part.text.trim() === '' || (part.source === 'assistant_message' && this.#skips())) return
    const { command } = entry.record
    const text =
      part.source === 'user_message' && command?.startsWith('/') ? mask(command).text : maskedTextOf(part)
    this.#push(part, await this.branch.refToSent(entry, part), {
      role: part.source === 'assistant_message' ? 'agent' : 'user',
      kind: part.source === 'derived_summary' ? 'summary' : 'message',
      text,
      toolCall: null,
    })
    const typed = part.isMirror ? entry.extras.find(({ source }) => source === 'user_message') : undefined
    if (isRequest(this.turns.at(-1) as CanonicalTurn))
      this.title ??= shownTitle(ownWordsOf(typed ? maskedTextOf(typed) : text), false).title
  }

  async #call(entry: BranchRecord, part: PlacedPart): Promise<void> {
    const isUsers = part.source !== 'tool_call'
    const typed = isUsers ? entry.record.command?.slice('!'.length) : undefined
    const args = openedArguments(part.arguments ?? typed ?? part.text)
    const paths = pathsChangedBy(part.toolName ?? '', args, part.text)
    if (this.#skips()) {
      if (paths.length > 0) this.#open.set(part.callId, { paths, longest: 0, lines: 0 })
      return
    }
    const toolName = headOf(part.toolName ?? (isUsers ? 'shell' : 'tool'), TITLE_UNITS)
    const masked = maskArguments(args, ARGUMENT_UNITS)
    const ref = await this.branch.refToSent(entry, part)
    const shown = headOf(argumentText(masked), LINE_UNITS)
    const opening = `${isUsers ? "the user's " : ''}${toolName}: ${shown}${ref && shown.endsWith('…') ? ` (${ref})` : ''}`
    const expectsResult = isUsers || part.callId !== undefined
    const record: ToolCallRecord = {
      toolName,
      argumentsText: typeof masked === 'string' ? Buffer.from(masked).toString() : JSON.stringify(masked),
      outcomeLine: expectsResult ? `${opening} → no result` : opening,
      effect: effectOf(toolName),
      bodyDropped: false,
      resultRecorded: !expectsResult,
    }
    if (expectsResult)
      this.#open.set(part.callId, {
        record,
        opening,
        paths,
        longest: -1,
        lines: 0,
      })
    this.#push(part, ref, { role: isUsers ? 'user' : 'agent', kind: 'tool-call', text: '', toolCall: record })
  }

  /** Of several copies of a result, the ref names the longest. */
  async #answer(entry: BranchRecord, part: PlacedPart, isInterim: boolean): Promise<void> {
    const call = this.#open.get(part.callId)
    if (!call) return
    const { record, opening, paths } = call
    call.hasFailed ||= part.isError === true
    const fullest = fullestCopyOf(part, entry.extras)
    if (record && part.text.length > call.longest) {
      call.longest = part.text.length
      call.lines = linesIn(fullest.text)
      record.bodyDropped = part.text !== '' || fullest.text !== ''
      if (record.bodyDropped) record.resultRef = await this.branch.refToSent(entry, fullest)
    }
    if (record) {
      const size = fullest.sideFile ? 'long output' : counted(call.lines, 'line')
      const output = record.resultRef ? `${size} at ${record.resultRef}` : size
      record.resultRecorded = true
      record.isError = call.hasFailed
      record.outcomeLine = `${opening} → ${call.hasFailed ? 'FAILED, ' : ''}${record.bodyDropped ? output : 'no output'}`
    }
    if (isInterim) return
    this.#open.delete(part.callId)
    for (const path of call.hasFailed ? [] : paths) {
      const shown = headOf(mask(path).text, 500)
      this.changed.delete(shown)
      this.changed.add(shown)
    }
  }

  #push(
    { recordedAt }: PlacedPart,
    ref: string | undefined,
    turn: Omit<CanonicalTurn, 'index' | 'timestamp'>,
  ): void {
    const timestamp = recordedAt === undefined ? null : new Date(recordedAt).toISOString()
    const added = { index: this.#count++, ...turn, timestamp, ref }
    this.#keepsNext = added.kind === 'summary' || isRequest(added)
    // Of the old requests, only the first and the latest can be pinned.
    if (this.#records <= this.keptFrom && isRequest(added)) {
      const latest = this.turns.findLastIndex(isRequest)
      if (latest > this.turns.findIndex(isRequest))
        this.turns.splice(latest, this.turns[latest + 1]?.kind === 'summary' ? 1 : 2)
    }
    this.turns.push(added)
  }

  /** Counts an old turn, and says that no more need be done with it. */
  #skips(): boolean {
    if (this.#records > this.keptFrom || this.#keepsNext) return false
    this.#count++
    return true
  }
}
