import { crc32 } from 'node:zlib'
import type { DecodedRecord, FoldState, Part } from '../../format.js'
import { asObject, asString, contentOf, type JsonObject, otherBlocksIn } from '../../json.js'
import { looseParts } from '../../loose-text.js'
import { promptParts, type SplitPrompt, splitPrompt } from '../../prompts.js'
import { blockKindsOf, isVendorBlock, LEFT_OUT_FIELDS } from './left-out.js'
import { keyOfText, ownState } from './own-state.js'
import { fromUserShell } from './user-shell.js'

/** Blocks with the user's role that are context, and no part of the message around them. */
const CONTEXT_TEXT =
  /^(?:# AGENTS\.md instructions|<(?:environment_context|user_instructions|turn_aborted|skill|permissions instructions)>)/
const CONTEXT_KIND = /instructions|environment/
/** Tags of text that has the user's role and is no prompt. `<compacted ` starts a compaction's note. */
const NOT_A_PROMPT = /^<(?:compacted |subagent_notification|user_action)>/
const WARNING =
  /^Warning: (?:apply_patch was requested|The maximum number of unified exec|Your account was flagged)/
const DELEGATION = /^<(?:\w+_delegation|heartbeat)\b/
const INJECTED_TAG =
  /^(?:recommended_plugins|heartbeat|hook_prompt|codex_\w+|ide_\w+|\w+_(?:context|notification|notice|reminder|instructions))$/
const USERS_TAG = /^(?:user_query|send_user_message_question_reply)$/
/** An editor or the desktop app puts what is open first, under headings, and then this heading. */
const REQUEST_HEADING = /\n## My request(?: for Codex)?:[^\S\n]*\n?/
const IMAGES = new Set(['input_image'])

export function fromMessage(item: JsonObject, isPaginated: boolean, state: FoldState): DecodedRecord {
  const { said, context } = blocksOf(item)
  const { text, imageChars } = contentOf(said)
  const id = asString(item.id)
  const beside = [...context, ...otherBlocksIn(said, IMAGES)]
    .flatMap((block) => looseParts('system_message', block, LEFT_OUT_FIELDS))
    .map((part, at) => ({ ...part, eventKey: id ? `${id} context ${at}` : keyOfText(state, part.text) }))
  if (text === '') return { imageChars, extras: beside }

  const own = ownState(state)
  const count = own.turn && own.turn.messages++
  // A fork re-stamps the messages that it copies, and before they had ids only their place in a turn is kept.
  const eventKey = id ?? (count === undefined ? undefined : `${state.turnId} ${count}`)
  const isUser = item.role === 'user'
  const words: DecodedRecord = isUser
    ? (fromUserShell(text, eventKey, own.last === 'user shell') ??
      promptParts(text, split(text, item), eventKey))
    : { parts: [{ source: 'assistant_message', text, eventKey }] }
  const [whole] = words.parts ?? []
  const isPrompt = whole?.source === 'user_message'
  // Text in tags may be the user's after all. Its event then says so, and the two are copies.
  const mayBeTyped = whole?.source === 'system_message' && !whole.isMirror && id === undefined
  if (isPrompt || !isUser || words.command) own.last = isPrompt ? 'prompt' : undefined
  const isDelegated = isUser && !isPrompt && DELEGATION.test(text)
  const marksTurns = !isPaginated && count === undefined
  return {
    ...words,
    parts: mayBeTyped ? [{ ...whole, eventKey: keyOfText(state, text) }] : words.parts,
    extras: [...beside, ...(words.extras ?? [])],
    imageChars,
    isDelegated,
    startsTurn: marksTurns && (isPrompt || isDelegated),
    endsTurn: marksTurns && !isUser && item.phase !== 'commentary',
  }
}

/** What the user or the assistant said, and the context that was sent in the same message. The vendor's own is in neither. */
function blocksOf(item: JsonObject): { said: unknown; context: unknown[] } {
  const { role, content } = item
  if (role === 'assistant' || (role === 'user' && !Array.isArray(content)))
    return { said: content, context: [] }
  const kinds = blockKindsOf(item)
  const said: unknown[] = []
  const context: unknown[] = []
  for (const [index, block] of [content].flat().entries()) {
    const kind = asString(kinds[index]) ?? ''
    const text = asString(asObject(block).text) ?? ''
    const isContext = kind !== 'user.text' && (CONTEXT_KIND.test(kind) || CONTEXT_TEXT.test(text))
    if (role === 'user' && !isContext) said.push(block)
    else if (!isVendorBlock(text, kind)) context.push(block)
  }
  return { said, context }
}

function split(text: string, item: JsonObject): SplitPrompt {
  const heading = text.trimStart().startsWith('# ') ? REQUEST_HEADING.exec(text) : null
  if (heading) {
    const end = heading.index + heading[0].length
    return { typed: text.slice(end).trim(), injected: [text.slice(0, end).trim()] }
  }
  if (NOT_A_PROMPT.test(text) || WARNING.test(text)) return { typed: '', injected: [text] }
  const kinds = blockKindsOf(item)
  if (kinds.length > 0 && kinds.every((kind) => kind === 'user.text')) return { typed: text, injected: [] }
  // People put tags around what they paste too. So a tag that is not known counts only if it leaves no words outside.
  const byAnyTag = splitPrompt(text, (tag) => tag.includes('_') && !USERS_TAG.test(tag))
  return byAnyTag.typed === '' ? byAnyTag : splitPrompt(text, (tag) => INJECTED_TAG.test(tag))
}

/** The screen's copy of a prompt. A request for a review is logged only so. */
export function fromPromptEvent(event: JsonObject, state: FoldState): Part[] {
  const text = asString(event.message) ?? contentOf(event.content).text
  const own = ownState(state)
  const isMirror = own.last === 'prompt'
  own.last = undefined
  if (text === '') return []
  const eventKey = isMirror ? undefined : keyOfText(state, text)
  return [{ source: 'user_message', text, eventKey, isMirror, standsIn: true }]
}

/** The goal that the user set. It is logged again whenever its status changes. */
export function fromGoal(event: JsonObject, state: FoldState): DecodedRecord | undefined {
  const text = asString(asObject(event.goal).objective)
  if (text === undefined) return undefined
  const own = ownState(state)
  const isMirror = own.goal === crc32(text)
  own.goal = crc32(text)
  const extras: Part[] = [{ source: 'user_message', text, eventKey: keyOfText(state, text), isMirror }]
  return { extras, command: `/goal ${text}`, isAside: true }
}

/** A task or report that passes between an agent and its sub-agent. */
export function fromAgentMessage(item: JsonObject): DecodedRecord {
  const { text } = contentOf(item.content)
  return { parts: text ? [{ source: 'system_message', text, eventKey: asString(item.id) }] : [] }
}
