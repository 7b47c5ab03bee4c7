import { type JsonObject, type PartSource, type ToolKind, toolKindsOf } from '@verbatim/log-format'
import { RECORD_ROOM_BYTES } from '../budget.js'
import type { LargeText } from '../log/large-text.js'
import { lineIn } from '../log/lines.js'
import type { OpenLog } from '../log/open-log.js'
import { retainedOf, type StoredLine, type StoredPart } from '../log/parts.js'
import { argumentsOf } from './call-arguments.js'
import { refOf } from './refs.js'
import { retainedTextOf } from './retained-text.js'

/** What every interface says of a part. A fact that is not known is undefined. */
export interface PartFacts {
  readonly ref: string
  readonly agent: string
  readonly sessionId: string
  readonly logPath: string
  readonly seq: number
  readonly part: number
  readonly turnId?: string
  readonly source: PartSource
  readonly toolName?: string
  readonly toolKind?: ToolKind
  /** The same on a call and on its results. */
  readonly callId?: string
  /** For a result: the ref of its call. */
  readonly callRef?: string
  /** For a call: its arguments by name. */
  readonly arguments?: JsonObject
  /** Some of the arguments are shortened or left out here. The part's text has all their values. */
  readonly argumentsCut?: true
  readonly isError?: boolean
  readonly retained: 'full' | 'preview'
  /** For a preview: the ref of a part that has the whole result, if the log has one. */
  readonly wholeRef?: string
  readonly recordedAt?: number
}

export interface FactsOptions {
  /** The ref that the part was asked for by, if it was. */
  readonly knownRef?: string
  readonly reveal?: boolean
  /** Consecutive lines that are decoded already. A result's call is mostly among them. */
  readonly near?: readonly StoredLine[]
}

/** A part can have thousands of hits, and a call several results. Each operation decodes its own parts. */
const refs = new WeakMap<StoredPart, string>()
const knownFacts = new WeakMap<StoredPart, PartFacts>()

export async function factsOf(
  log: OpenLog,
  stored: StoredPart,
  large: LargeText | undefined,
  options: FactsOptions = {},
): Promise<PartFacts> {
  const facts = knownFacts.get(stored) ?? (await gatherFacts(log, stored, large, options))
  knownFacts.set(stored, facts)
  return facts
}

async function gatherFacts(
  log: OpenLog,
  stored: StoredPart,
  large: LargeText | undefined,
  { knownRef, reveal = false, near = [] }: FactsOptions,
): Promise<PartFacts> {
  const { seq, part, source, toolName, callId, callSeq, wholeSeq, recordedAt } = stored
  const retained = retainedOf(stored, large)
  const call =
    callSeq === undefined
      ? undefined
      : (await partsOn(log, callSeq, near)).find(
          (each) => each.source === 'tool_call' && each.callId === callId,
        )
  const whole =
    retained === 'full' || wholeSeq === undefined
      ? undefined
      : (await partsOn(log, wholeSeq, near)).find(
          (each) => each.source === 'tool_result' && each.callId === callId && !each.truncated,
        )
  return {
    ref: knownRef ?? (await refTo(log, stored, large)),
    agent: log.head.format.name,
    sessionId: log.head.session.sessionId,
    logPath: log.source.name,
    seq,
    part,
    turnId: stored.turnId,
    source,
    toolName,
    toolKind: toolKindsOf(stored)[0],
    callId: source === 'user_message' ? undefined : callId,
    callRef: call && (await refTo(log, call)),
    arguments: argumentsOf(stored, reveal),
    isError: source === 'tool_result' ? stored.isError === true : undefined,
    retained,
    wholeRef: whole && (await refTo(log, whole)),
    recordedAt,
  }
}

async function refTo(log: OpenLog, part: StoredPart, large?: LargeText): Promise<string> {
  const ref = refs.get(part) ?? (await refOf(log.head.key, part, retainedTextOf(part, large)))
  refs.set(part, ref)
  return ref
}

/** The parts of another line that hold their own text. None if reading it would leave the call too little budget. */
async function partsOn(
  log: OpenLog,
  seq: number,
  near: readonly StoredLine[],
): Promise<readonly StoredPart[]> {
  let line = near[seq - (near[0]?.seq ?? 0)]
  if (!line && log.index.budget.left > RECORD_ROOM_BYTES) {
    for await (const block of log.blocks(seq)) {
      if (block.length + RECORD_ROOM_BYTES < log.index.budget.left) line = await lineIn(log, block, seq)
      break
    }
  }
  return line?.parts.filter((part) => !part.inSpill && !part.sideFile) ?? []
}
