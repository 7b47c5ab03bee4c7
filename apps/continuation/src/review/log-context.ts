import { type JsonObject, openedArguments, type PlacedPart } from '@verbatim/log-format'
import { AppError } from '@verbatim/retention/errors'
import { keyed } from '../compaction/messages.js'
import type { MessageLike, MessageRef } from '../compaction/types.js'
import { type Branch, type BranchRecord, isUserCommand, restatesCall } from '../source/branch.js'

const MAX_CONTEXT_BYTES = 256 * 1024 * 1024

/** What an agent would send its model now, as the core's messages, and the records that they come from. */
export interface LogContext {
  /** In the order in which they are sent, with the bookkeeping among them. */
  readonly records: readonly BranchRecord[]
  readonly messages: readonly MessageRef[]
  readonly recordsOf: ReadonlyMap<string, readonly BranchRecord[]>
  readonly partsOf: ReadonlyMap<string, readonly HeldPart[]>
}

interface HeldPart {
  readonly entry: BranchRecord
  readonly part: PlacedPart
}

interface Gathered {
  readonly message: MessageLike & { content: JsonObject[] }
  readonly records: BranchRecord[]
  readonly held: HeldPart[]
  readonly textRefs: string[]
  readonly callRefs: Record<string, string>
}

export async function readContext(branch: Branch): Promise<LogContext> {
  const records = await recordsInContext(branch)
  const all: Gathered[] = []
  for (const entry of records) if (!entry.record.isAside) await gather(branch, entry, all)
  const refs = keyed(all.map(({ message }) => message))
  const messages = refs.map((ref, at) => {
    const {
      records: [first],
      textRefs,
      callRefs,
    } = all[at] as Gathered
    return { ...ref, entryId: first?.record.id ?? `line-${first?.record.seq}`, textRefs, callRefs }
  })
  return {
    records,
    messages,
    recordsOf: new Map(refs.map(({ key }, at) => [key, all[at]?.records ?? []])),
    partsOf: new Map(refs.map(({ key }, at) => [key, all[at]?.held ?? []])),
  }
}

/** The agent's own latest compaction and its summary come first, then what that kept, then the rest. */
async function recordsInContext(branch: Branch): Promise<BranchRecord[]> {
  const { keptFrom, compactionAt, keepsPrompts } = branch.context
  const opening: BranchRecord[] = []
  const rest: BranchRecord[] = []
  let at = -1
  let bytes = 0
  await branch.visit((entry) => {
    if (++at < keptFrom && !(keepsPrompts && entry.parts[0]?.source === 'user_message')) return
    bytes += entry.record.length
    if (bytes > MAX_CONTEXT_BYTES)
      throw new AppError(
        'This session has over 256 MiB of records since its last compaction, which is the limit. Hand it off instead.',
        { code: 'cannot_compact' },
      )
    const isSummary = entry.parts[0]?.source === 'derived_summary'
    if (at < keptFrom || at === compactionAt || (at === compactionAt + 1 && isSummary)) opening.push(entry)
    else if (!entry.record.compaction) rest.push(entry)
  })
  return [...opening, ...rest]
}

const ROLES = {
  user_message: 'user',
  system_message: 'custom',
  derived_summary: 'summary',
  tool_result: 'toolResult',
}

/** Some agents log one reply as several records. Those are one message, so that reasoning goes with what it led to. */
async function gather(branch: Branch, entry: BranchRecord, all: Gathered[]): Promise<void> {
  const { record, parts } = entry
  function open(message: Omit<MessageLike, 'content'>, joinsLast: boolean): Gathered {
    if (!joinsLast)
      all.push({
        message: { ...message, timestamp: record.recordedAt, content: [] },
        records: [],
        held: [],
        textRefs: [],
        callRefs: {},
      })
    const gathered = all.at(-1) as Gathered
    if (gathered.records.at(-1) !== entry) gathered.records.push(entry)
    return gathered
  }
  const reply = (): Gathered => open({ role: 'assistant' }, all.at(-1)?.message.role === 'assistant')
  function holderOf({ source, callId, toolName, isError }: PlacedPart): Gathered {
    if (source === 'assistant_message' || source === 'tool_call') return reply()
    // A record is kept or dropped whole, so what else it holds goes with its first part.
    const sharesRecord = all.at(-1)?.records.at(-1) === entry && callId === undefined
    return open(
      { role: isUserCommand(entry) ? 'bashExecution' : ROLES[source], toolCallId: callId, toolName, isError },
      sharesRecord,
    )
  }

  if (parts.length === 0 && record.reasoningChars !== undefined) reply()
  for (const [at, part] of parts.entries()) {
    const { source, callId, toolName: name } = part
    if (restatesCall(part, at)) continue
    const { message, held, textRefs, callRefs } = holderOf(part)
    held.push({ entry, part })
    const ref = await branch.refToSent(entry, part)
    if (source === 'tool_call') {
      message.content.push({
        type: 'toolCall',
        id: callId,
        name,
        arguments: openedArguments(part.arguments ?? part.text),
      })
      if (callId !== undefined && ref !== undefined) callRefs[callId] = ref
    } else {
      message.content.push({ type: 'text', text: record.parts?.[at]?.seenText ?? part.text })
      if (ref !== undefined) textRefs.push(ref)
    }
  }
  if (!record.imageChars) return
  const image = { type: 'image', payloadBytes: Math.floor((record.imageChars * 3) / 4) }
  if (parts.length === 0) open({ role: 'user' }, false)
  // Which of a record's results holds the image is not known.
  for (const { message, records } of all.slice(-Math.max(1, parts.length)))
    if (records.at(-1) === entry) message.content.push(image)
}
