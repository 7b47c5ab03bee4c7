// Records with the user's role: prompts, commands, results, and what the agent says in the user's name.
import { crc32 } from 'node:zlib'
import type { DecodedRecord, FoldState, Part } from '../../format.js'
import { asArray, asObject, asString, contentOf, type JsonObject, otherBlocksIn } from '../../json.js'
import { looseParts } from '../../loose-text.js'
import { promptParts, splitPrompt } from '../../prompts.js'
import { commandIn, commandTurnOf, fromShellOutput, takeAwaitedTurn } from './commands.js'
import { CAVEAT, LEFT_OUT_FIELDS } from './left-out.js'
import { ownState, remember } from './own-state.js'
import { fromResult } from './results.js'

const INJECTED_TAG =
  /^(?:ide_\w+|system-reminder|task-notification|teammate-message|cross-session-message|local-command-\w+|[\w-]+-hook)$/
const INTERRUPT = /^\[Request interrupted[^\n]*/
/** Words of the agent's own may follow these. */
const REPORT = /^<(?:task-notification|bash-notification|local-command-)/
const AGENTS_MESSAGE = /^<(?:teammate|cross-session)-message/
const REPORTERS = new Set<unknown>(['task-notification', 'auto-continuation'])
const OTHER_AGENTS = new Set<unknown>(['peer', 'coordinator'])
const KNOWN_BLOCKS = new Set(['tool_result', 'image'])
const REMEMBERED_TEXTS = 4

function isFromAgent(text: string, holder: JsonObject): boolean {
  return OTHER_AGENTS.has(asObject(holder.origin).kind) || AGENTS_MESSAGE.test(text)
}

/** A message that stands where the user's would. `holder` is its record or attachment. */
export function messageParts(text: string, holder: JsonObject): { parts: Part[]; extras?: Part[] } {
  const isReport = REPORTERS.has(asObject(holder.origin).kind) || REPORT.test(text)
  const isInjected = holder.isMeta === true || isReport || isFromAgent(text, holder)
  return promptParts(
    text,
    isInjected ? { typed: '', injected: [text] } : splitPrompt(text, (tag) => INJECTED_TAG.test(tag)),
  )
}

export function fromUser(record: JsonObject, state: FoldState): DecodedRecord {
  const { content } = asObject(record.message)
  let { text, imageChars } = contentOf(content)
  if (record.isCompactSummary === true) return { parts: text ? [{ source: 'derived_summary', text }] : [] }
  if (CAVEAT.test(text)) return {}

  const parts: Part[] = []
  const extras: Part[] = []
  for (const item of asArray(content)) {
    const block = asObject(item)
    if (block.type !== 'tool_result') continue
    const sent = contentOf(block.content)
    const result = fromResult(block, sent.text, record)
    imageChars += sent.imageChars
    parts.push(result.part)
    extras.push(...result.extras)
  }
  const said = fromWords(text, record, parts.length === 0 && (text !== '' || imageChars > 0), state)
  parts.push(...(said.parts ?? []))
  extras.push(...(said.extras ?? []))
  for (const block of otherBlocksIn(content, KNOWN_BLOCKS))
    extras.push(...looseParts('system_message', block, LEFT_OUT_FIELDS))
  return Object.assign(said, { parts, extras, imageChars })
}

/** `mayBePrompt`: the record holds something, and no result. */
function fromWords(text: string, record: JsonObject, mayBePrompt: boolean, state: FoldState): DecodedRecord {
  if (text.startsWith('<bash-std')) return fromShellOutput(text)
  const interrupt = INTERRUPT.exec(text)?.[0]
  if (interrupt !== undefined) {
    const typed = text.slice(interrupt.length).trim()
    const startsTurn = mayBePrompt && typed !== ''
    return { ...promptParts(text, { typed, injected: [interrupt] }), startsTurn, endsTurn: !startsTurn }
  }
  const said = messageParts(text, record)
  const command = commandIn(text)
  // A command that expands to a prompt puts `<command-message>` first.
  if (command !== undefined && !text.startsWith('<command-message>')) {
    const turnId = commandTurnOf(command, asString(record.uuid), state)
    return { ...said, command, turnId, isUserCommand: command.startsWith('!') }
  }
  const startsTurn = mayBePrompt && record.isMeta !== true && !text.startsWith('<local-command-')
  if (startsTurn) takeAwaitedTurn(state)
  return { ...said, command, startsTurn, isDelegated: startsTurn && isFromAgent(text, record) }
}

/**
 * What is typed while a turn runs waits in a queue. Mostly a later record has it too, but some versions hand it to the
 * model and log it nowhere else.
 */
export function fromQueue(record: JsonObject, state: FoldState): DecodedRecord | undefined {
  const { text } = contentOf(record.content)
  const [part] = messageParts(text, record).parts
  if (!part) return undefined
  const { queued = [] } = ownState(state)
  const checksum = crc32(text)
  const isRunning = state.turn === 'open' || state.turn === 'replied'
  const isAdded = record.operation === 'enqueue'
  if (isAdded && isRunning) remember(state, { queued: [...queued, checksum].slice(-REMEMBERED_TEXTS) })
  const isMirror = !isRunning || (!isAdded && queued.includes(checksum))
  return { extras: [{ source: part.source, text, standsIn: true, isMirror }], isAside: true }
}
