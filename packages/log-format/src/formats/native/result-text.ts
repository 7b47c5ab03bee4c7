import { isBinaryField, isBlockList, isDataUrl, isReasoning, wrappedField } from '../../content-blocks.js'
import { LogError } from '../../errors.js'
import { isObject, type JsonObject, MAX_NESTING } from '../../json.js'
import { strictJsonCopy } from './json-values.js'

const BINARY = '[binary]'
const REASONING = '[reasoning]'
const INDENT = '  '

/**
 * The text that a structured result is stored as: `name: value` lines and `- item` lines, in which every string
 * stands as it is, with no quotes, escapes or added indentation.
 * @throws {LogError} `invalid_record`
 */
export function resultText(result: unknown): string {
  return outline(readable(strictJsonCopy(result, 'result'), 0), '')
}

/** The value with its content blocks opened, and a mark in place of binary data and reasoning. */
function readable(value: unknown, depth: number): unknown {
  if (depth > MAX_NESTING) {
    throw new LogError(
      'invalid_record',
      `The result nests more than ${MAX_NESTING} deep. Pass it as text. Nothing was written.`,
    )
  }
  if (typeof value === 'string') return isDataUrl(value) ? BINARY : value
  if (isBlockList(value)) return asLines(value.map((block) => outline(readable(block, depth + 1), '')))
  if (Array.isArray(value)) return value.map((item) => readable(item, depth + 1))
  return isObject(value) ? readableObject(value, depth) : value
}

function readableObject(object: JsonObject, depth: number): unknown {
  if (isReasoning(object)) return REASONING
  const wrapped = wrappedField(object)
  if (wrapped !== undefined) return readable(object[wrapped], depth + 1)
  const fields = Object.entries(object).map(([name, value]) => [
    name,
    isBinaryField(object, name) ? BINARY : readable(value, depth + 1),
  ])
  return Object.fromEntries(fields)
}

/** `indent` goes before each of the outline's own lines but the first. */
function outline(value: unknown, indent: string): string {
  if (!hasEntries(value)) return typeof value === 'string' ? value : JSON.stringify(value)
  const inner = indent + INDENT
  const entries = Array.isArray(value)
    ? value.map((item) => `-${isMultiline(item) ? '\n' : ' '}${outline(item, inner)}`)
    : Object.entries(value).map(
        ([name, field]) => `${name}:${gapBefore(field, inner)}${outline(field, inner)}`,
      )
  return asLines(entries, indent)
}

/** A string of several lines starts on a line of its own, so that its first line can be matched like the others. */
function gapBefore(field: unknown, indent: string): string {
  if (hasEntries(field)) return `\n${indent}`
  return isMultiline(field) ? '\n' : ' '
}

/** Joins texts so that each starts a line. */
function asLines(texts: readonly string[], indent = ''): string {
  const ended = (text: string): string => (text.endsWith('\n') ? text : `${text}\n`)
  return texts.map((text, at) => (at < texts.length - 1 ? ended(text) : text)).join(indent)
}

function hasEntries(value: unknown): value is object {
  return typeof value === 'object' && value !== null && Object.keys(value).length > 0
}

function isMultiline(value: unknown): boolean {
  return typeof value === 'string' && value.includes('\n')
}
