import type { DecodedRecord, FoldState, PartSource } from '../../format.js'
import { asArray, asObject, asString, contentOf, type JsonObject } from '../../json.js'

import { ownState } from './own-state.js'

const VENDOR_TEXT =
  /^(?:# AGENTS\.md instructions|<(?:environment_context|user_instructions|turn_aborted|skill|permissions instructions)>)/
const VENDOR_KIND = /instructions|environment/
/** Tags of text that has the user's role and is no prompt. `<compacted ` starts a compaction's note. */
const NOT_A_PROMPT = /^<(?:compacted |user_shell_command|subagent_notification|user_action)>/

export function fromMessage(
  item: JsonObject,
  isPaginated: boolean,
  state: FoldState,
): DecodedRecord | undefined {
  if (item.role !== 'user' && item.role !== 'assistant') return undefined
  const isUser = item.role === 'user'
  const kinds = asArray(asObject(item.internal_chat_message_metadata_passthrough).content_item_kinds)
  const { text, imageChars } = contentOf(
    isUser && Array.isArray(item.content) ? withoutVendorText(item.content, kinds) : item.content,
  )
  if (text === '') return { imageChars }

  const isPrompt = isUser && !NOT_A_PROMPT.test(text)
  const source: PartSource = isPrompt ? 'user_message' : isUser ? 'system_message' : 'assistant_message'
  const { turn } = ownState(state)
  const count = turn && turn.messages++
  // A fork re-stamps the messages that it copies, and before they had ids only their place in a turn is kept.
  const eventKey = asString(item.id) ?? (count === undefined ? undefined : `${state.turnId} ${count}`)
  const marksTurns = !isPaginated && count === undefined
  return {
    parts: [{ source, text, eventKey }],
    imageChars,
    startsTurn: marksTurns && isPrompt,
    endsTurn: marksTurns && !isUser && item.phase !== 'commentary',
  }
}

function withoutVendorText(blocks: readonly unknown[], kinds: readonly unknown[]): unknown[] {
  return blocks.filter((block, index) => {
    const kind = asString(kinds[index]) ?? ''
    return (
      kind === 'user.text' ||
      !(VENDOR_KIND.test(kind) || VENDOR_TEXT.test(asString(asObject(block).text) ?? ''))
    )
  })
}

/** A task or report that passes between an agent and its sub-agent. */
export function fromAgentMessage(item: JsonObject): DecodedRecord {
  const { text } = contentOf(item.content)
  return { parts: text ? [{ source: 'system_message', text, eventKey: asString(item.id) }] : [] }
}
