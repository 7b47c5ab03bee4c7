import { asObject, asString, type JsonObject } from './json.js'

// What is known of the content blocks of MCP, the AI SDK and the model vendors' own APIs.

const TEXT_TYPES = new Set<unknown>(['text', 'input_text', 'output_text'])
/** The AI SDK's outputs, which hold a `value`. */
const OUTPUT_TYPES = new Set<unknown>(['text', 'json', 'error-text', 'error-json', 'content'])
const REASONING_TYPES = new Set<unknown>(['reasoning', 'thinking', 'redacted_thinking'])
const REASONING_FIELDS = ['text', 'thinking', 'data', 'encrypted_content']
const BINARY_TYPES = new Set<unknown>([
  'image',
  'audio',
  'media',
  'file',
  'image-data',
  'file-data',
  'base64',
  'data',
])
const BINARY_FIELDS = new Set(['data', 'blob', 'image', 'base64'])
const LINK_TYPES = new Set<unknown>(['resource', 'resource_link', 'document', 'image-url', 'file-url'])
/** A wrapper's fields that say nothing of what the tool found. */
const BOOKKEEPING = new Set(['type', 'isError', 'providerOptions', 'cache_control'])

const DATA_URL = /^data:[^,\s]{0,200};base64,/
const NOT_BASE64 = /[^\w+/=\r\n-]/
/** Where no media type says that a string is binary, one this short may be a name or a hash. */
const LONGEST_NAME_CHARS = 80

export function isBlockList(value: unknown): value is readonly JsonObject[] {
  const kinds = [TEXT_TYPES, REASONING_TYPES, BINARY_TYPES, LINK_TYPES]
  const isBlock = (item: unknown): boolean => kinds.some((types) => types.has(asObject(item).type))
  return Array.isArray(value) && value.length > 0 && value.every(isBlock)
}

export function isReasoning(block: JsonObject): boolean {
  return REASONING_TYPES.has(block.type) && REASONING_FIELDS.some((field) => field in block)
}

/** The one field that matters, if the object only wraps it: a text block, an AI SDK output or an MCP result. */
export function wrappedField(object: JsonObject): string | undefined {
  const [field, ...others] = Object.keys(object).filter((key) => !BOOKKEEPING.has(key))
  if (others.length > 0) return undefined
  if (field === 'text' && TEXT_TYPES.has(object.type)) return field
  if (field === 'value' && OUTPUT_TYPES.has(object.type)) return field
  if (field === 'content' && object.type === undefined && isBlockList(object.content)) return field
  return undefined
}

export function isDataUrl(text: string): boolean {
  const header = DATA_URL.exec(text)?.[0]
  return header !== undefined && !NOT_BASE64.test(text.slice(header.length))
}

/** Whether this field holds the bytes of an image, a sound or a file, in base64. */
export function isBinaryField(object: JsonObject, field: string): boolean {
  const value = object[field]
  if (!BINARY_FIELDS.has(field) || typeof value !== 'string' || NOT_BASE64.test(value)) return false
  if (field === 'blob' && 'uri' in object) return true
  const mediaType = asString(object.mimeType ?? object.mediaType ?? object.media_type)
  if (!BINARY_TYPES.has(object.type)) return mediaType !== undefined && !mediaType.startsWith('text/')
  return mediaType !== undefined || (value.length > LONGEST_NAME_CHARS && !value.includes('\n'))
}
