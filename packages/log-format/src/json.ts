export type JsonObject = Readonly<Record<string, unknown>>

/** The deepest that a tool call's arguments may nest. */
export const MAX_NESTING = 1000

const NOTHING: JsonObject = Object.freeze({})

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** Anything but an object reads as an empty one, so that a decoder can walk a record of any shape. */
export function asObject(value: unknown): JsonObject {
  return isObject(value) ? value : NOTHING
}

export function asArray(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : []
}

export function asString(value: unknown): string | undefined {
  return typeof value === 'string' && value !== '' ? value : undefined
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

/** Unix milliseconds, from those or from an ISO date. Zero and nonsense are unknown. */
export function timeOf(value: unknown): number | undefined {
  const time = typeof value === 'string' ? Date.parse(value) : value
  return typeof time === 'number' && time > 0 && time <= 8.64e15 ? time : undefined
}

/** A call's argument values as they were typed, one a line. A string that holds a JSON object is opened first. */
export function argumentText(value: unknown): string {
  return valuesOf(openedArguments(value), 0)
}

export function openedArguments(value: unknown): unknown {
  return (typeof value === 'string' && /^\s*\{/.test(value) ? parseJson(value) : undefined) ?? value
}

function valuesOf(value: unknown, depth: number): string {
  if (typeof value !== 'object' || value === null) return String(value ?? '')
  if (depth >= MAX_NESTING) throw new RangeError(`its arguments nest more than ${MAX_NESTING} deep`)
  // A list of strings is most often a command and its words.
  const isWords = Array.isArray(value) && value.every((item) => typeof item === 'string')
  return Object.values(value)
    .map((item) => valuesOf(item, depth + 1))
    .filter(Boolean)
    .join(isWords ? ' ' : '\n')
}

export interface Content {
  readonly text: string
  readonly imageChars: number
}

const TEXT_BLOCKS = new Set<unknown>(['text', 'input_text', 'output_text'])

/** The text of a message's content, which is a string or a list of blocks. Blocks of other kinds give none. */
export function contentOf(content: unknown): Content {
  if (typeof content === 'string') return { text: content, imageChars: 0 }
  let text = ''
  let imageChars = 0
  for (const item of asArray(content)) {
    const block = asObject(item)
    const piece = textOfBlock(block)
    if (piece !== undefined) text += text === '' || text.endsWith('\n') ? piece : `\n${piece}`
    else imageChars += asString(block.image_url ?? block.data ?? asObject(block.source).data)?.length ?? 0
  }
  return { text, imageChars }
}

function textOfBlock(block: JsonObject): string | undefined {
  const source = asObject(block.source)
  const piece = TEXT_BLOCKS.has(block.type)
    ? block.text
    : source.type === 'text'
      ? source.data
      : asObject(block.resource).text
  return typeof piece === 'string' ? piece : undefined
}

/** The blocks of a message's content that `contentOf` takes no text from, but for those of the given types. */
export function otherBlocksIn(content: unknown, knownTypes?: ReadonlySet<unknown>): JsonObject[] {
  return asArray(content).filter(
    (block): block is JsonObject =>
      isObject(block) && !knownTypes?.has(block.type) && textOfBlock(block) === undefined,
  )
}
