import type { PartSource } from '@verbatim/log-format'
import type { LargeText } from '../log/large-text.js'
import type { OpenLog } from '../log/open-log.js'
import { retainedOf, type StoredPart } from '../log/parts.js'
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
  readonly isError?: boolean
  readonly retained: 'full' | 'preview'
  readonly recordedAt?: number
}

const refs = new WeakMap<StoredPart, string>()

/** `knownRef` is the ref that the part was asked for by, if it was. */
export async function factsOf(
  log: OpenLog,
  stored: StoredPart,
  large: LargeText | undefined,
  knownRef?: string,
): Promise<PartFacts> {
  const { seq, part, source, toolName, recordedAt } = stored
  const ref =
    knownRef ?? refs.get(stored) ?? (await refOf(log.head.key, stored, retainedTextOf(stored, large)))
  refs.set(stored, ref)
  return {
    ref,
    agent: log.head.format.name,
    sessionId: log.head.session.sessionId,
    logPath: log.source.name,
    seq,
    part,
    turnId: stored.turnId,
    source,
    toolName,
    isError: source === 'tool_result' ? stored.isError === true : undefined,
    retained: retainedOf(stored, large),
    recordedAt,
  }
}
