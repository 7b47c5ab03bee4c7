import type { DecodedRecord, Part, PartSource } from '../../format.js'
import { argumentText, asArray, asObject, asString, contentOf, type JsonObject, timeOf } from '../../json.js'

/** The `v` of every record. A change of meaning raises it, and every earlier one stays readable. */
export const NATIVE_VERSION = 1

export function decode(record: JsonObject): DecodedRecord | undefined {
  if (typeof record.v === 'number' && record.v > NATIVE_VERSION) {
    throw new RangeError(`it is of version ${record.v}, so upgrade @verbatim/log-format`)
  }
  const body = bodyOf(record)
  const id = `${asString(record.sessionId)}:${typeof record.seq === 'number' ? record.seq : ''}`
  return (
    body &&
    Object.assign(body, { id, recordedAt: timeOf(record.ts), turnId: asString(record.turnId) ?? null })
  )
}

function bodyOf(record: JsonObject): DecodedRecord | undefined {
  const call = { toolName: asString(record.toolName), callId: asString(record.toolUseId) }
  switch (record.type) {
    case 'session_started':
      return {
        session: {
          sessionId: asString(record.sessionId),
          tenantId: asString(record.tenantId),
          projectId: asString(record.projectId),
          cwd: asString(record.cwd),
        },
      }
    case 'turn_started':
      return { startsTurn: true }
    case 'turn_completed':
      return { endsTurn: true }
    case 'turn_failed':
      return { endsTurn: true, parts: messageParts({ role: 'system', content: record.error }) }
    case 'message':
      return { parts: messageParts(record) }
    case 'message_completed':
      return { parts: messageParts({ role: 'assistant', content: record.content }) }
    case 'compaction_shed':
      return {
        parts: asArray(record.messages).flatMap((message) => messageParts(asObject(message))),
        compaction: {},
      }
    case 'tool_started':
      return {
        parts: [{ source: 'tool_call', text: argumentText(record.input), arguments: record.input, ...call }],
      }
    case 'tool_completed': {
      const { file, manifestHash } = asObject(record.spill)
      const sideFile =
        typeof file === 'string' ? { name: file, manifestHash: asString(manifestHash) ?? '' } : undefined
      const isError = typeof record.isError === 'boolean' ? record.isError : undefined
      return {
        parts: [{ source: 'tool_result', text: contentOf(record.result).text, isError, sideFile, ...call }],
      }
    }
    default:
      return undefined
  }
}

function messageParts({ role, content, summary }: JsonObject): Part[] {
  const { text } = contentOf(content)
  const spoken: PartSource =
    role === 'user' ? 'user_message' : role === 'assistant' ? 'assistant_message' : 'system_message'
  return text ? [{ source: summary === true ? 'derived_summary' : spoken, text }] : []
}
