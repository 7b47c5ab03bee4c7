// Makes a part of a value whose shape is not known. Refs hold a hash of the text that this gives, so for any one
// value it must give the same text for ever.
import { isBinaryField, isDataUrl } from './content-blocks.js'
import type { Part, PartSource } from './format.js'
import { argumentText, isObject, type JsonObject } from './json.js'
import type { Omission } from './left-out.js'

/** Text that is nested deeper is left out, and its part counts as cut. */
const MAX_DEPTH = 200
const BOOKKEEPING_FIELD =
  /^(?:type|subtype|role|id|uuid|timestamp|signature|hash|mime_?type|media_?type)$|(?:Ids?|IDs?|Uuids?|Hash|Signature|_ids?|_uuid|_hash|_at)$|[a-z]At$|^mimeType$/
const REASONING = /reasoning|thinking|thought/i
const BASE64 = /^[A-Za-z\d+/]+={0,2}$/
const SHORTEST_BARE_BASE64 = 1000

/** Says why a field of an object is left out, if it is. */
type FieldRule = (object: JsonObject, field: string) => Omission | undefined

function binaryIn(object: JsonObject, field: string): Omission | undefined {
  const value = object[field]
  if (typeof value !== 'string') return undefined
  const isBase64 = field === 'base64' || (value.length >= SHORTEST_BARE_BASE64 && BASE64.test(value))
  const isBinary = isBase64 || field.startsWith('encrypted') || isBinaryField(object, field)
  return isBinary ? 'binary' : undefined
}

/** What every format leaves out of an agent's own records. */
export function omissionOfField(object: JsonObject, field: string): Omission | undefined {
  const isOfReasoning =
    object.thought === true || (typeof object.type === 'string' && REASONING.test(object.type))
  if (isOfReasoning || REASONING.test(field)) return 'reasoning'
  return BOOKKEEPING_FIELD.test(field) ? 'bookkeeping' : binaryIn(object, field)
}

/** The strings of one of an agent's own records, one a line, but for the fields that are named. None gives no part. */
export function looseParts(
  source: PartSource,
  value: unknown,
  leftOutFields: { has(field: string): boolean },
): Part[] {
  const gathering = new Gathering(
    (object, field) => (leftOutFields.has(field) ? 'bookkeeping' : omissionOfField(object, field)),
    false,
  )
  const part = gathering.partOf(source, value)
  return part.text.trim() === '' && !part.truncated ? [] : [part]
}

/** A tool's structured output as a result. Its ids and numbers are what the tool found, so they stay. */
export function looseResult(value: unknown, callId: string | undefined): Part {
  const rule: FieldRule = (object, field) => (field === 'type' ? 'bookkeeping' : binaryIn(object, field))
  return { ...new Gathering(rule, true).partOf('tool_result', value), callId }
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
    if (typeof value === 'string') return isDataUrl(value) ? undefined : this.#add(value)
    if (typeof value === 'number') return this.keepsNumbers ? this.#add(String(value)) : undefined
    if (typeof value !== 'object' || value === null) return undefined
    if (depth === MAX_DEPTH) {
      this.#isCut = true
      return undefined
    }
    if (!isObject(value)) return (value as unknown[]).map((item) => this.#gather(item, depth + 1))
    const kept = Object.keys(value).filter((field) => !this.rule(value, field))
    return Object.fromEntries(kept.map((field) => [field, this.#gather(value[field], depth + 1)]))
  }

  /** Agents often give a path twice in a row, under two names. */
  #add(text: string): string {
    if (text !== '' && text !== this.#lines.at(-1)) this.#lines.push(text)
    return text
  }
}
