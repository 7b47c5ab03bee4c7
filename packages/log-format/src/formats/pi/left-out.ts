import { asObject, type JsonObject } from '../../json.js'
import { type LeftOut, omissionsByName } from '../../left-out.js'

function kindOf({ type, message }: JsonObject): string {
  return type === 'message' ? `message/${String(asObject(message).role)}` : String(type)
}

export const leftOut = {
  kindOf,
  kinds: {
    // `custom` is an extension's own state, which no model is sent.
    bookkeeping: ['custom', 'model_change', 'session', 'session_info', 'thinking_level_change', 'usage'],
  },
  fields: {
    vendor: ['docs', 'preamble', 'rules', 'skills', 'tools', 'toolsAdded', 'toolsRemoved'],
    mirror: ['details'],
    bookkeeping: ['api', 'cwd', 'model', 'provider', 'usage'],
  },
  fieldsByKind: {
    'message/assistant': { mirror: ['partialJson'], bookkeeping: ['rawStopReason', 'stopReason'] },
  },
} satisfies LeftOut

export const LEFT_OUT_KINDS = omissionsByName(leftOut.kinds)
export const LEFT_OUT_FIELDS = omissionsByName(leftOut.fields)
