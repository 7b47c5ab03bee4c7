import type { Part } from '../../format.js'
import { asArray, asObject, asString, contentOf, type JsonObject, otherBlocksIn } from '../../json.js'
import { looseResult } from '../../loose-text.js'
import { isPersisted, noticedOutputOf, persistedFileOf, sideFileAt } from './side-files.js'

const CUT = /\.\.\. \[\d+ (?:lines|characters) truncated\] \.\.\./
const STATED_SIZE = /^<persisted-output>\nOutput too large \(([\d.]+)([KM])B\)/
/** The notice rounds the size that it states. */
const STATED_SIZE_SHARE = 0.95
/** The fields of `toolUseResult` in which tools keep their output. */
const OUTPUT_FIELDS = ['stdout', 'stderr', 'content', 'result', 'output']
const REFUSAL =
  /^(?:The user doesn't want to|Permission for this tool use was denied)[^\n]{0,500}?(?:the user said|reason for the rejection):\s*/i
const NOTE_AFTER_REFUSAL = "\n\nNote: The user's next message"
const IMAGES = new Set(['image'])

export function isCut(text: string): boolean {
  return (text.includes('] ...') && CUT.test(text)) || text.includes('[OUTPUT TRUNCATED - exceeded')
}

/** A `tool_result` block as a part, and what else its record has of that result. */
export function fromResult(
  block: JsonObject,
  text: string,
  record: JsonObject,
): { part: Part; extras: Part[] } {
  const callId = asString(block.tool_use_id)
  const isError = block.is_error === true
  const details = asObject(record.toolUseResult)
  const sent: Part = {
    source: 'tool_result',
    callId,
    isError,
    text,
    truncated: isCut(text),
    fields: details.answers,
  }
  const fuller = fullerCopyOf(sent, record.toolUseResult)
  const hasWholeCopy = fuller !== undefined && !isCut(fuller.text) && fuller.text.length > text.length
  const part = isPersisted(text)
    ? persistedPart(sent, details, hasWholeCopy)
    : sent.truncated && hasWholeCopy
      ? { ...sent, isKeptWhole: true }
      : sent

  const extras = fuller ? [fuller] : []
  const noticed = noticedOutputOf(text, asString(details.backgroundTaskId))
  if (noticed) extras.push({ ...noticed, callId })
  const data = [...otherBlocksIn(block.content, IMAGES), asObject(record.mcpMeta).structuredContent]
  for (const value of data.filter(Boolean)) extras.push(looseResult(value, callId))
  const words = isError ? reasonForRefusal(text) : answersIn(details)
  if (words) extras.push({ source: 'user_message', callId, text: words, fields: details.answers })
  return { part, extras: extras.filter((extra) => extra.text !== '' || extra.sideFile) }
}

/** The model saw 2 KB. The record keeps 30,000 characters of a command's output, the better preview once the side file is gone. */
function persistedPart(sent: Part, details: JsonObject, hasWholeCopy: boolean): Part {
  const notice = sent.text
  const stdout = asString(details.stdout) ?? ''
  const isWhole = stdout.length > notice.length && Buffer.byteLength(stdout) >= sizeOfOutput(notice, details)
  return {
    ...sent,
    text: stdout.length > notice.length ? stdout : notice,
    seenText: notice,
    truncated: !isWhole,
    isKeptWhole: isWhole || (hasWholeCopy && stdout === '') || undefined,
    sideFile: sideFileAt(asString(details.persistedOutputPath)) ?? persistedFileOf(notice),
  }
}

/** In bytes. Infinity if the record does not tell. */
function sizeOfOutput(notice: string, { persistedOutputPath, persistedOutputSize }: JsonObject): number {
  if (typeof persistedOutputSize === 'number') return persistedOutputSize
  const [, size, unit] = STATED_SIZE.exec(notice) ?? []
  if (persistedOutputPath !== undefined || size === undefined) return Infinity
  return STATED_SIZE_SHARE * Number(size) * (unit === 'K' ? 1024 : 1024 * 1024)
}

/** What the record keeps of a result beyond what the model was sent. */
function fullerCopyOf({ text: sent, truncated, callId }: Part, kept: unknown): Part | undefined {
  const details = asObject(kept)
  const isPlain = Array.isArray(kept) || typeof kept === 'string'
  if (!isPersisted(sent) && !(truncated && isPlain)) return unfiltered(details, sent, callId)
  // A command's `stdout` is the text of the result's own part.
  if ('stdout' in details) return unfiltered({ stderr: details.stderr }, `${sent}${details.stdout}`, callId)
  const output = isPlain ? contentOf(kept).text : outputIn(details)
  const whole: Part = output ? { source: 'tool_result', callId, text: output } : looseResult(kept, callId)
  return whole.text === '' || whole.text.includes(sent) ? undefined : whole
}

/** A tool's output, if some line of it was kept from the model. A file that was written or read is no output. */
function unfiltered(details: JsonObject, sent: string, callId: string | undefined): Part | undefined {
  if ('filePath' in details || details.isImage === true) return undefined
  const text = outputIn(details)
  if (text === '' || text === sent || sent.includes(text.trim())) return undefined
  const sentLines = new Set(sent.split('\n').map((line) => line.trim()))
  const lines = text.split('\n').map((line) => line.trim())
  return lines.every((line) => line === '' || sentLines.has(line))
    ? undefined
    : { source: 'tool_result', callId, text }
}

function outputIn(details: JsonObject): string {
  const pieces = [...OUTPUT_FIELDS.map((field) => details[field]), asObject(details.task).output]
  let text = ''
  for (const piece of pieces) {
    const more = piece ? contentOf(piece).text : ''
    if (more !== '') text += text === '' ? more : `\n${more}`
  }
  return text
}

function reasonForRefusal(text: string): string | undefined {
  const opening = REFUSAL.exec(text)?.[0]
  return opening && text.slice(opening.length).split(NOTE_AFTER_REFUSAL, 1)[0]?.trim()
}

/** What the user chose or typed, when the model asked them questions. */
function answersIn({ answers, annotations }: JsonObject): string | undefined {
  if (answers === undefined) return undefined
  const notes = Object.values(asObject(annotations)).map((annotation) => asObject(annotation).notes)
  const chosen = Object.values(asObject(answers)).flatMap((answer) => asString(answer) ?? asArray(answer))
  return [...chosen, ...notes].filter(asString).join('\n')
}
