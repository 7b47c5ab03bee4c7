import { asArray, asObject, asString, type JsonObject } from '@verbatim/log-format'
import { imageSize } from 'image-size'
import type { ContentMetrics, ImageFact, LocateQuery, MessageLike, MessageRef } from './types.js'

export const SUMMARY_TYPE = 'verbatim-summary'
const KEY_SAMPLES = 8
const HEADER_CHARS = 64 * 1024

export interface Call {
  readonly id: string | undefined
  readonly name: string
  readonly arguments: unknown
}

export interface Piece {
  readonly source: Exclude<LocateQuery['source'], 'any' | undefined> | 'other'
  readonly text: string
}

export function blocksOf({ content }: MessageLike): readonly JsonObject[] {
  return typeof content === 'string' ? [{ type: 'text', text: content }] : asArray(content).map(asObject)
}

export function callsOf(message: MessageLike): Call[] {
  return blocksOf(message).flatMap(({ type, id, name, arguments: args }) =>
    type === 'toolCall' ? { id: asString(id), name: String(name), arguments: args } : [],
  )
}

export function argumentsText(args: unknown): string {
  return typeof args === 'string' ? args : (JSON.stringify(args) ?? '')
}

/** All of a message that is text to the model. */
export function piecesOf(message: MessageLike): Piece[] {
  const { role, command, output, summary } = message
  const source =
    role === 'user' || role === 'assistant' ? role : role === 'toolResult' ? 'tool_result' : 'other'
  const pieces: (Omit<Piece, 'text'> & { text: unknown })[] = [
    ...blocksOf(message).map((block) =>
      block.type === 'toolCall'
        ? ({ source: 'tool_call', text: `${block.name}${argumentsText(block.arguments)}` } as const)
        : ({ source, text: block.text ?? block.thinking } as const),
    ),
    { source: 'tool_call', text: command },
    { source: 'tool_result', text: output },
    { source: 'other', text: summary },
  ]
  return pieces.filter((piece): piece is Piece => asString(piece.text) !== undefined)
}

export function charsIn(text: string): number {
  return text.length - (text.match(/[\ud800-\udbff][\udc00-\udfff]/g)?.length ?? 0)
}

export function metricsOf(messages: readonly MessageLike[]): ContentMetrics {
  const images = messages
    .flatMap(blocksOf)
    .filter(({ type }) => type === 'image')
    .map(imageFactOf)
  const contentChars = sumOf(messages.flatMap(piecesOf), ({ text }) => charsIn(text))
  return { contentChars, imageCount: images.length, images }
}

export function sumOf<Item>(items: readonly Item[], amount: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + amount(item), 0)
}

/** A log's decoder gives an image's size alone, as `payloadBytes`. */
function imageFactOf({ data, mimeType, payloadBytes }: JsonObject, index: number): ImageFact {
  const base64 = asString(data) ?? ''
  const fact = {
    index,
    mimeType: asString(mimeType) ?? 'unknown',
    payloadBytes: Number(payloadBytes ?? Buffer.byteLength(base64, 'base64')),
  }
  try {
    const { width, height } = imageSize(Buffer.from(base64.slice(0, HEADER_CHARS), 'base64'))
    return { ...fact, width, height }
  } catch {
    return fact
  }
}

/**
 * Gives each message a key that no other has: its role, time and call, and the length and a few characters of each
 * text. It runs before every model call, so it never reads a whole text. Blocks store keys, so this never changes.
 */
export function keyed(messages: readonly MessageLike[]): MessageRef[] {
  const seen = new Map<number, number>()
  return messages.map((message) => {
    const { role, timestamp = 0, content } = message
    let hash = mixed(mixed(timestamp | 0, role), message.toolCallId ?? message.command ?? message.summary)
    if (!Array.isArray(content)) hash = mixed(hash, content)
    else
      for (const block of content)
        hash = mixed(hash, block?.text ?? block?.id ?? block?.thinking ?? block?.data)
    const repeat = seen.get(hash) ?? 0
    seen.set(hash, repeat + 1)
    return { message, key: `${role}:${timestamp}:${hash}${repeat > 0 ? `#${repeat}` : ''}` }
  })
}

/** FNV-1a, kept to 30 bits, which V8 holds without boxing. */
function mixed(start: number, text: unknown): number {
  if (typeof text !== 'string') return start
  let hash = Math.imul(start ^ text.length, 0x01000193)
  const step = Math.ceil(text.length / KEY_SAMPLES)
  for (let at = text.length - 1; at >= 0; at -= step) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193)
  return hash & 0x3fffffff
}
