// What the agent adds to the context: files that were mentioned, selections, diagnostics, hooks' output, memory.
import type { DecodedRecord, Part } from '../../format.js'
import { asObject, asString, contentOf, isObject, type JsonObject, parseJson } from '../../json.js'
import { looseParts } from '../../loose-text.js'
import { LEFT_OUT_FIELDS } from './left-out.js'
import { isPersisted, persistedFileOf } from './side-files.js'
import { messageParts } from './user.js'

export function fromAttachment(record: JsonObject): DecodedRecord {
  const attachment = asObject(record.attachment)
  const type = asString(attachment.type) ?? ''
  // What the user types while a turn runs reaches the model this way, and in no `user` record.
  if (type === 'queued_command') return messageParts(contentOf(attachment.prompt).text, attachment)
  // The goal itself is in the command that set it.
  if (type === 'goal_status') return { extras: textOf({ ...attachment, condition: undefined }) }
  if (type.includes('hook')) return { extras: fromHook(attachment) }
  const extras = textOf(attachment)
  // Some kinds hold only flags, and the words that they stand for are in `rendered`.
  return { extras: extras.length > 0 ? extras : textOf(record.rendered) }
}

function textOf(value: unknown): Part[] {
  return looseParts('system_message', value, LEFT_OUT_FIELDS)
}

/** `content` is what the model got, and `stdout` all that the hook printed. */
function fromHook({ content, stdout, command: _command, ...rest }: JsonObject): Part[] {
  const printed = asString(stdout) ?? ''
  const sent = [content].flat().filter((piece) => !repeats(piece, printed))
  const json = printed.trimStart().startsWith('{') ? parseJson(printed) : undefined
  if (!isObject(json)) return [...sent.flatMap(sentParts), ...textOf({ printed, ...rest })]
  // A hook's context and its message have records of their own, unless the agent refused one or moved it to a side file.
  const { systemMessage, hookSpecificOutput, ...general } = json
  const { additionalContext, ...specific } = asObject(hookSpecificOutput)
  return [
    ...sent.flatMap(sentParts),
    ...[additionalContext, systemMessage].flatMap(textOf).map((part) => ({ ...part, standsIn: true })),
    ...textOf({ ...general, ...specific, ...rest }),
  ]
}

function repeats(piece: unknown, printed: string): boolean {
  return (
    typeof piece === 'string' &&
    (isPersisted(piece) ? printed.length > piece.length : printed.includes(piece))
  )
}

function sentParts(piece: unknown): Part[] {
  const sideFile = typeof piece === 'string' ? persistedFileOf(piece) : undefined
  return textOf(piece).map((part) => (sideFile ? { ...part, sideFile, truncated: true } : part))
}
