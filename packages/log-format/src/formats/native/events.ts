import * as z from 'zod/mini'
import { LogError } from '../../errors.js'
import { resultText } from './result-text.js'

/** A result that is too large to hold, such as a running command's output. */
export type ResultStream = AsyncIterable<string | Uint8Array>

/** Text, a stream of text, or any JSON value, such as a list of content blocks. */
export type ToolResult = string | ResultStream | number | boolean | object | null

function eventSchema() {
  const name = z.string().check(z.minLength(1), z.maxLength(256))
  /** Without a `turnId`, an event is in the turn that this writer started last, if that has not ended. */
  const event = <Type extends string, Shape extends z.core.$ZodLooseShape>(type: Type, shape: Shape) =>
    z.strictObject({ type: z.literal(type), turnId: z.optional(name), ...shape })
  const shed = z.strictObject({
    role: z.enum(['user', 'assistant', 'system']),
    content: z.string(),
    summary: z.optional(z.boolean()),
  })
  return z.discriminatedUnion('type', [
    z.strictObject({ type: z.literal('turn_started'), turnId: name }),
    event('message', { role: z.enum(['user', 'system']), content: z.string() }),
    event('tool_started', { toolUseId: name, toolName: name, input: z.optional(z.unknown()) }),
    event('tool_completed', {
      toolUseId: name,
      toolName: name,
      /** A function is asked once the result's stream has ended. */
      isError: z.union([z.boolean(), z.custom<() => boolean>((value) => typeof value === 'function')]),
      result: z.custom<ToolResult>((value) => value !== undefined),
    }),
    event('message_completed', { content: z.string() }),
    event('compaction_shed', { messages: z.array(shed) }),
    event('turn_completed', {}),
    event('turn_failed', { error: z.optional(z.string()) }),
  ])
}

export type NativeEvent = z.infer<ReturnType<typeof eventSchema>>

type ToolCompleted = Extract<NativeEvent, { type: 'tool_completed' }>

/** An event that is fit to be written. A structured result has become its text. */
export type CheckedEvent =
  | Exclude<NativeEvent, ToolCompleted>
  | (Omit<ToolCompleted, 'result'> & { readonly result: string | ResultStream })

// The schema is made at first use: readers of logs import this module too, and should not pay for it at start-up.
let schema: ReturnType<typeof eventSchema> | undefined

export function parseEvent(event: NativeEvent): CheckedEvent {
  schema ??= eventSchema()
  const parsed = schema.safeParse(event)
  if (parsed.success) return withTextResult(parsed.data)
  const issue = parsed.error.issues[0]
  const field = issue?.code === 'unrecognized_keys' ? issue.keys.join(', ') : issue?.path.join('.')
  throw new LogError(
    'invalid_record',
    `The event's ${field || 'type'} is missing, unknown or of the wrong kind. See NativeEvent. Nothing was written.`,
  )
}

function withTextResult(event: NativeEvent): CheckedEvent {
  if (event.type !== 'tool_completed') return event
  const { result } = event
  return { ...event, result: typeof result === 'string' || isStream(result) ? result : resultText(result) }
}

function isStream(result: ToolResult): result is ResultStream {
  return Symbol.asyncIterator in Object(result)
}
