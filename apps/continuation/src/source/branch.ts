import {
  type DecodedLine,
  type JsonObject,
  type LogFormat,
  type LogRecord,
  numberedParts,
  type Origin,
  PART_SOURCES,
  type PlacedPart,
  type Revision,
  readLog,
} from '@verbatim/log-format'
import { AppError } from '@verbatim/retention/errors'
import { refOfPart } from '@verbatim/session-evidence/refs'
import type { ScopedLog } from '@verbatim/text-evidence'
import { revisedParts } from './revisions.js'
import type { SourceSession } from './source.js'

export interface BranchRecord {
  readonly log: ScopedLog
  readonly record: LogRecord
  readonly json: JsonObject
  readonly parts: readonly PlacedPart[]
  /** The record's other text. It is searched, and is no part of the conversation. */
  readonly extras: readonly PlacedPart[]
  /** What the log holds, if a later record revised it. `parts` is then what the model is sent, and has no refs. */
  readonly loggedParts?: readonly PlacedPart[]
}

type Decoded = LogRecord & { readonly json: JsonObject }

const SHOWN_DAMAGE = 3
const CALL_UNITS = 140

/**
 * A session's live branch as it stood at one moment. The log is read twice: for its links alone, and then for the
 * records that count. So memory holds one record's text at a time.
 */
export class Branch {
  /** What was dropped because it cannot be read. */
  readonly warnings: string[] = []
  /** The main log's first record. */
  first: JsonObject = {}
  /** Where in the branch the model's context starts: at the latest compaction, and at what that kept. */
  context = { compactionAt: -1, keptFrom: 0, keepsPrompts: false }
  /** For each record of the branch, the UTF-16 units of its words, and a line's worth for each call. */
  sizes = new Uint32Array()
  #isLive = new Uint8Array()
  #endOffset = 0
  /** The latest live revision of each revised record, by that record's id. */
  readonly #revisions = new Map<string | undefined, Revision>()
  /** The log is a sub-agent's alone, so its asides are what that agent's model was sent. */
  #isSubAgents = false

  private constructor(readonly source: SourceSession) {}

  static async of(source: SourceSession): Promise<Branch> {
    const branch = new Branch(source)
    const { links, revisions } = await branch.#readLinks()
    const live = source.format.liveBranch?.(links) ?? links
    branch.#isLive = new Uint8Array(links.length)
    for (const { seq } of live) {
      branch.#isLive[seq] = 1
      const revision = revisions.get(seq)
      if (revision) branch.#revisions.set(revision.targetId, revision)
    }
    branch.#isSubAgents = live.some(isReply) && live.every(({ isAside, parts }) => isAside || !parts?.length)
    branch.sizes = Uint32Array.from(live, (record) => record.length)
    const compactionAt = live.findLastIndex((record) => record.compaction)
    const { firstKeptId: keptId, keepsPrompts = false } = live[compactionAt]?.compaction ?? {}
    const keptAt = live.findIndex(({ id, seq }) => isNamed(keptId, id, seq))
    branch.context = {
      keepsPrompts,
      compactionAt,
      keptFrom: keptAt >= 0 ? Math.min(keptAt, compactionAt) : Math.max(0, compactionAt),
    }
    return branch
  }

  get origin(): Origin {
    const { key, session } = this.source.main.summary
    return { sessionId: session.sessionId, logKey: key, endOffset: this.#endOffset }
  }

  /** The live records, as the model is sent them. */
  async visit(onRecord: (record: BranchRecord) => void | Promise<void>): Promise<void> {
    await this.visitEveryBranch((entry, at) => (this.#isLive[at] ? onRecord(this.#asSent(entry)) : undefined))
  }

  #asSent(entry: BranchRecord): BranchRecord {
    const { record, parts } = entry
    if (this.#isSubAgents && parts[0]?.source !== 'system_message')
      return { ...entry, record: { ...record, isAside: false } }
    const revision = this.#revisions.get(record.id)
    if (!revision) return entry
    const isAside = record.isAside || !revision.replacement
    return {
      ...entry,
      record: { ...record, parts: undefined, imageChars: undefined, isAside },
      parts: revisedParts(parts, revision),
      extras: [],
      loggedParts: parts,
    }
  }

  /** Abandoned records too, as they were logged. What the logs have gained since this was made is left out. */
  async visitEveryBranch(
    onRecord: (record: BranchRecord, at: number) => void | Promise<void>,
  ): Promise<void> {
    let at = 0
    for (const log of this.source.chain) {
      for await (const line of this.#linesOf(log)) {
        const unclaimed = [...numberedParts(line)]
        const partsByRecord = line.records.map(({ parts = [] }) => unclaimed.splice(0, parts.length))
        for (const [index, record] of (line.records as Decoded[]).entries()) {
          const parts = partsByRecord[index] as PlacedPart[]
          const extras = unclaimed.splice(0, record.extras?.length ?? 0)
          if (at < this.#isLive.length) await onRecord({ log, record, json: record.json, parts, extras }, at)
          at++
        }
      }
    }
    if (at < this.#isLive.length)
      throw new AppError(`${this.source.main.file.name} was rewritten while it was read. Try again.`)
  }

  /** The same ref as a search gives. */
  refOf({ file, summary }: ScopedLog, part: PlacedPart): Promise<string> {
    return refOfPart(this.source.sourceOf(file), { format: this.source.format, key: summary.key }, part)
  }

  /** A ref would read what was logged, so a part that was revised has none. */
  async refToSent({ log, loggedParts }: BranchRecord, part: PlacedPart): Promise<string | undefined> {
    return loggedParts ? undefined : this.refOf(log, part)
  }

  /**
   * A link is a record without its text. Its `seq` is its place among the records of all the logs, and its `length`
   * is its entry in `sizes`.
   */
  async #readLinks(): Promise<{ links: LogRecord[]; revisions: Map<number, Revision> }> {
    const links: LogRecord[] = []
    const revisions = new Map<number, Revision>()
    for (const log of this.source.chain) {
      let first: JsonObject | undefined
      for await (const { records, seq, offset, length, damage, flaw } of this.#linesOf(log)) {
        if (damage && this.warnings.length < SHOWN_DAMAGE)
          this.warnings.push(`Line ${seq} of ${log.file.name} is left out, since ${damage.reason}.`)
        if (flaw === 'torn') this.warnings.push('The last line is unfinished, and is left out.')
        else this.#endOffset = offset + length + 1
        first ??= (records[0] as Decoded | undefined)?.json
        for (const record of records) {
          if (record.revision) revisions.set(links.length, record.revision)
          links.push(linkOf(record, links))
        }
      }
      this.first = first ?? {}
    }
    return { links, revisions }
  }

  async *#linesOf({ file, end = Infinity }: ScopedLog): AsyncGenerator<DecodedLine> {
    for await (const line of readLog(this.source.sourceOf(file), [keepingJson(this.source.format)])) {
      if (line.offset >= end) return
      yield line
    }
  }
}

const NO_PARTS: LogRecord['parts'] = []
const ONE_PART = new Map(PART_SOURCES.map((source) => [source, [{ source, text: '' }]]))

/** A long session has hundreds of thousands of links, so they share their strings and arrays where they can. */
function linkOf(record: LogRecord, links: readonly LogRecord[]): LogRecord {
  const { id, parentId, parts = [], startsTurn, compaction, isAside, undoesTurns } = record
  const before = links.at(-1)?.id
  const hasCalls = parts.some(({ callId }) => callId !== undefined)
  return {
    seq: links.length,
    offset: 0,
    length: parts.reduce(
      (sum, { source, text }) =>
        sum + (source === 'tool_result' ? 0 : CALL_UNITS + (source === 'tool_call' ? 0 : text.length)),
      0,
    ),
    id,
    parentId: parentId === before ? before : parentId,
    parts: hasCalls
      ? parts.map(({ source, callId }) => ({ source, callId, text: '' }))
      : parts[0]
        ? ONE_PART.get(parts[0].source)
        : NO_PARTS,
    startsTurn,
    compaction,
    isAside,
    undoesTurns,
    reasoningChars: record.reasoningChars,
    imageChars: record.imageChars,
  }
}

/** The same decoder, giving every record, with the JSON that it came from. */
function keepingJson(format: LogFormat): LogFormat {
  return Object.create(format, {
    decode: {
      value: ((json, state) =>
        Object.assign(format.decode(json, state) ?? {}, { json })) satisfies LogFormat['decode'],
    },
  })
}

/** The model's own words or calls. */
export function isReply({ parts = [] }: LogRecord): boolean {
  return parts.some(({ source }) => source === 'assistant_message' || source === 'tool_call')
}

/** A record with no id is named by its place among all the records, which `at` counts from 0. */
export function isNamed(name: string | undefined, id: string | undefined, at: number): boolean {
  return name === (id ?? `record-${at}`)
}

/** A shell command that the user ran, or its output. */
export function isUserCommand({ record, parts }: BranchRecord): boolean {
  return (
    record.isUserCommand ?? (record.turnId === null && parts.some(({ source }) => source === 'tool_result'))
  )
}

/** Further text that a decoder gives for the call before it, for searching. The model was not sent it. */
export function restatesCall({ source, arguments: args }: PlacedPart, index: number): boolean {
  return source === 'tool_call' && args === undefined && index > 0
}
