// Makes a part of a value whose shape is not known. Refs hold a hash of the text that this gives, so for any one
// value it must give the same text for ever.
import { isBinaryField, isDataUrl } from './content-blocks.js'
import type { Part, PartSource } from './format.js'
import { argumentText, isObject, type JsonObject } from './json.js'
import type { Omission } from './left-out.js'

/** Text that is nested deeper is left out, and its part counts as cut. */
const MAX_DEPTH = 200
/** What kind of block or record an object is. */
const KIND_FIELD = /^(?:type|subtype|role|mime_?[tT]ype|media_?[tT]ype)$/
const ID_OR_TIME_FIELD =
  /^(?:id|uuid|timestamp|signature|hash)$|(?:Ids?|IDs?|Uuids?|Hash|Signature|_ids?|_uuid|_hash|_at|[a-z]At)$/
const REASONING = /reasoning|thinking|thought/i
const BASE64 = /^[A-Za-z\d+/]+={0,2}$/
/** How PNG, JPEG, GIF, RIFF and PDF files start in base64. */
const BASE64_FILE = /^(?:iVBORw0KGgo|\/9j\/|R0lGOD|UklGR|JVBERi0)/
const SHORTEST_BARE_BASE64 = 1000

/** Says why a field is left out, if it is. `depth` is 0 for the fields of the value that a part is made of. */
type FieldRule = (object: JsonObject, field: string, depth: number) => Omission | undefined

function isBinary(text: string): boolean {
  const mayBeBase64 = text.length >= SHORTEST_BARE_BASE64 || BASE64_FILE.test(text)
  return (mayBeBase64 && BASE64.test(text)) || isDataUrl(text)
}

/** What is left out of everything, a tool's own data too: blocks of reasoning, and binary data. */
function omissionOfBlockField(object: JsonObject, field: string): Omission | undefined {
  const { type, thought, [field]: value } = object
  if (thought === true || (typeof type === 'string' && REASONING.test(type))) return 'reasoning'
  if (KIND_FIELD.test(field)) return 'bookkeeping'
  if (typeof value !== 'string') return undefined
  const isNamedBinary = field === 'base64' || field.startsWith('encrypted') || isBinaryField(object, field)
  return isNamedBinary || isBinary(value) ? 'binary' : undefined
}

/** What every format leaves out of an agent's own records. Deeper in a record, ids and times are data, and stay. */
export function omissionOfField(object: JsonObject, field: string, depth = 0): Omission | undefined {
  if (REASONING.test(field)) return 'reasoning'
  return (
    omissionOfBlockField(object, field) ??
    (depth === 0 && ID_OR_TIME_FIELD.test(field) ? 'bookkeeping' : undefined)
  )
}

/** The strings of one of an agent's own records, one a line, but for those of its own fields that are named. */
export function looseParts(
  source: PartSource,
  value: unknown,
  leftOutFields: { has(field: string): boolean },
): Part[] {
  const rule: FieldRule = (object, field, depth) =>
    depth === 0 && leftOutFields.has(field) ? 'bookkeeping' : omissionOfField(object, field, depth)
  const part = new Gathering(rule, false).partOf(source, value)
  return part.text.trim() === '' && !part.truncated ? [] : [part]
}

/** A tool's structured output as a result. Its numbers are what the tool found, so they stay. */
export function looseResult(value: unknown, callId: string | undefined): Part {
  return { ...new Gathering(omissionOfBlockField, true).partOf('tool_result', value), callId }
}

/** A call with its arguments, whatever holds it. */
export function callPart(name: unknown, callId: unknown, input: unknown): Part {
  return {
    source: 'tool_call',
    text: argumentText(input),
    toolName: typeof name === 'string' && name !== '' ? name : undefined,
    callId: typeof callId === 'string' && callId !== '' ? callId : undefined,
    arguments: input,
  }
}

class Gathering {
  readonly #lines: string[] = []
  #isCut = false

  constructor(
    private readonly rule: FieldRule,
    private readonly keepsNumbers: boolean,
  ) {}

  partOf(source: PartSource, value: unknown): Part {
    const fields = this.#gather(value, 0)
    return { source, text: this.#lines.join('\n'), fields, truncated: this.#isCut || undefined }
  }

  /** Adds the value's text to the lines, and gives the value without what is left out. */
  #gather(value: unknown, depth: number): unknown {
    if (typeof value === 'string') return isBinary(value) ? undefined : this.#add(value)
    if (typeof value === 'number') return this.keepsNumbers ? this.#add(String(value)) : undefined
    if (typeof value !== 'object' || value === null) return undefined
    if (depth === MAX_DEPTH) {
      this.#isCut = true
      return undefined
    }
    if (!isObject(value)) return (value as unknown[]).map((item) => this.#gather(item, depth + 1))
    const kept = Object.keys(value).filter((field) => !this.rule(value, field, depth))
    return Object.fromEntries(kept.map((field) => [field, this.#gather(value[field], depth + 1)]))
  }

  /** Agents often give a path twice in a row, under two names. */
  #add(text: string): string {
    if (text !== '' && text !== this.#lines.at(-1)) this.#lines.push(text)
    return text
  }
}
