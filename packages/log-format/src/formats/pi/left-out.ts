import { asObject, type JsonObject } from '../../json.js'
import { type LeftOut, omissionsByName } from '../../left-out.js'

function kindOf({ type, message }: JsonObject): string {
  return type === 'message' ? `message/${String(asObject(message).role)}` : String(type)
}

/** Its other sections, such as the project's AGENTS.md, are the user's. */
const OF_SYSTEM_PROMPT = {
  vendor: ['cwd', 'docs', 'model', 'preamble', 'rules', 'skills', 'tools', 'toolsAdded', 'toolsRemoved'],
}

export const leftOut = {
  kindOf,
  kinds: {
    // `custom` is an extension's own state, which no model is sent.
    bookkeeping: ['custom', 'model_change', 'session', 'session_info', 'thinking_level_change', 'usage'],
  },
  fields: { bookkeeping: ['api', 'model', 'provider', 'usage'] },
  fieldsByKind: {
    'message/system': OF_SYSTEM_PROMPT,
    'message/assistant': { mirror: ['partialJson'], bookkeeping: ['rawStopReason', 'stopReason'] },
    'message/toolResult': { mirror: ['details'] },
    compaction: { mirror: ['details', 'systemMessage'] },
    branch_summary: { mirror: ['details'] },
  },
} satisfies LeftOut

export const LEFT_OUT_KINDS = omissionsByName(leftOut.kinds)
export const LEFT_OUT_FIELDS = omissionsByName(leftOut.fields)
export const LEFT_OUT_OF_SYSTEM_PROMPT = omissionsByName(OF_SYSTEM_PROMPT)
