import assert from 'node:assert/strict'
import { type DecodedLine, decodeLine, initialState, numberedParts } from '../fold.js'
import type { FoldState, LogFormat, PartSource } from '../format.js'
import { builtInFormats } from '../formats/built-in.js'
import { type Line, linesOf } from '../framing/lines.js'
import { readHead } from '../head.js'
import { isObject, type JsonObject } from '../json.js'
import { bytesReader } from '../source/log-source.js'

/** A whole, undamaged log, and what a reader should make of it. */
export interface Sample {
  readonly log: string
  /** Leave it out if logs of this format declare none. */
  readonly sessionId?: string
  /** Every part, in order. */
  readonly parts: readonly { source: PartSource; text: string; toolName?: string; isError?: boolean }[]
  readonly turns: number
  readonly isLastTurnOpen?: boolean
}

/** `run` rejects with an assertion error. Give each check to any test runner. */
export interface Check {
  readonly name: string
  run(): Promise<void>
}

const MAX_STATE_BYTES = 1536
const WRONG_VALUES = [null, 0, '', true, [], [null], {}]

type Rule = (format: LogFormat, sample: Sample) => void | Promise<void>

const RULES: Record<string, Rule> = {
  async 'is detected beside the built-in formats, with its session'(format, { log, sessionId }) {
    const formats = [...builtInFormats.filter(({ name }) => name !== format.name), format]
    const head = await readHead(bytesReader('unnamed.jsonl', Buffer.from(log), ''), formats)
    assert.equal(head?.format.name, format.name)
    assert.equal(head.session.sessionId, sessionId ?? 'unnamed')
  },

  'gives exactly the expected parts'(format, { log, parts }) {
    assert.ok(parts.length > 0, 'The sample lists no parts, so it proves nothing.')
    assert.deepEqual(factsOf(fold(format, linesIn(log)).flatMap((line) => line.parts)), factsOf(parts))
  },

  'marks where turns start and end'(format, { log, turns, isLastTurnOpen = false }) {
    const state = initialState()
    const records = fold(format, linesIn(log), state).flatMap((line) => line.records)
    assert.equal(records.filter((record) => record.startsTurn).length, turns)
    assert.equal(state.turn === 'open' || state.turn === 'replied', isLastTurnOpen)
  },

  'resumes from any line with a small state that has been through JSON'(format, { log }) {
    const lines = linesIn(log)
    const whole = fold(format, lines)
    // Backward, so that a decoder that remembers anything outside the state is found out.
    for (const [index, state] of [...statesBefore(format, lines).entries()].reverse()) {
      assert.ok(
        Buffer.byteLength(state) <= MAX_STATE_BYTES,
        `The state before line ${index + 1} is too large.`,
      )
      assert.deepEqual(decodeLine(format, lines[index] as Line, JSON.parse(state)), whole[index])
    }
  },

  "takes a record's text from that record alone"(format, { log }) {
    const lines = linesIn(log)
    const textsOf = (line: DecodedLine): string[] => numberedParts(line).map((part) => part.text)
    assert.deepEqual(
      lines.map((line) => textsOf(decodeLine(format, line, initialState()))),
      fold(format, lines).map(textsOf),
    )
  },

  'takes a record of an unknown type for neither damage nor talk'(format) {
    const [line] = fold(
      format,
      linesIn('{"type":"of-a-later-version","role":"of-a-later-version","text":"unseen"}\n'),
    )
    assert.equal(line?.damage, undefined)
    // Its text may be an extra, to be searched. As one of `parts` it would be handed off as the conversation.
    assert.deepEqual(
      line?.records.flatMap(({ parts = [] }) => parts),
      [],
    )
  },

  'copes with any field being of the wrong type'(format, { log }) {
    for (const line of linesIn(log)) {
      for (const record of misshapen(JSON.parse(String(line.bytes)))) {
        if (!isObject(record)) continue
        format.detect(record)
        const { parts = [], extras = [] } = format.decode(record, initialState()) ?? {}
        for (const part of [...parts, ...extras]) assert.equal(typeof part.text, 'string')
      }
    }
  },

  'keeps to the optional members that it offers'(format, { log, sessionId }) {
    const lines = linesIn(log)
    const decoded = fold(format, lines)
    const records = decoded.flatMap((line) => line.records)
    assert.ok(
      (format.liveBranch?.(records) ?? []).every((record) => records.includes(record)),
      'liveBranch made up a record.',
    )
    const asLog = (json: readonly JsonObject[]): Line[] =>
      linesIn(json.map((record) => `${JSON.stringify(record)}\n`).join(''))
    const dialogueOf = (all: DecodedLine[]): string[] =>
      all
        .flatMap((line) => line.parts)
        .flatMap((part) => (/^(user|assistant)_/.test(part.source) ? part.text : []))
    for (const [index, { parts }] of format.copiesText ? decoded.entries() : []) {
      const raw = String(lines[index]?.bytes)
      const words = parts.flatMap(({ text }) => text.match(/[A-Za-z]+/g) ?? [])
      assert.ok(
        raw.includes('\\u') || words.every((word) => raw.includes(word)),
        `Line ${index + 1} gives text that it does not hold.`,
      )
      const isCut = parts.some(({ truncated, sideFile }) => truncated || sideFile)
      assert.ok(
        !isCut || (format.cutMarks?.some((mark) => raw.includes(mark)) ?? true),
        `Line ${index + 1} gives a truncated part or a side file, and holds none of cutMarks.`,
      )
    }
    const session = { sessionId: sessionId ?? 'new', cwd: '/project', startedAt: 1e12 }
    if (format.write)
      assert.deepEqual(dialogueOf(fold(format, asLog(format.write(session, records)))), dialogueOf(decoded))
    const json: JsonObject[] = lines.map((line) => JSON.parse(String(line.bytes)))
    if (format.rewrite) {
      const rewritten = fold(format, asLog(format.rewrite(session, json, json[0] as JsonObject)))
      assert.deepEqual(dialogueOf(rewritten), dialogueOf(decoded))
    }
    for (const [index, { parts, records: own }] of format.replaceParts ? decoded.entries() : []) {
      for (const { part, source, callId } of own[0]?.isAside ? [] : parts) {
        if (callId === undefined) continue
        const replacement =
          source === 'tool_call' ? { arguments: { value: 'other text' } } : { text: 'other text' }
        const replaced =
          format.replaceParts?.(json[index] as JsonObject, new Map([[part, replacement]])) ?? {}
        assert.equal(fold(format, asLog([replaced]))[0]?.parts[part]?.text, 'other text')
      }
    }
  },
}

/** What the engine relies on a format for, as checks over one sample of it. */
export function conformanceChecks(format: LogFormat, sample: Sample): Check[] {
  return Object.entries(RULES).map(([name, rule]) => ({
    name: `${format.name} ${name}`,
    run: async () => rule(format, sample),
  }))
}

function linesIn(log: string): Line[] {
  return linesOf(Buffer.from(log)).filter((line) => String(line.bytes).trim() !== '')
}

function fold(format: LogFormat, lines: readonly Line[], state: FoldState = initialState()): DecodedLine[] {
  return lines.map((line) => decodeLine(format, line, state))
}

function statesBefore(format: LogFormat, lines: readonly Line[]): string[] {
  const state = initialState()
  return lines.map((line) => {
    const before = JSON.stringify(state)
    decodeLine(format, line, state)
    return before
  })
}

function factsOf(parts: Sample['parts']): unknown[] {
  return parts.map(({ source, text, toolName, isError }) => ({
    source,
    text,
    toolName,
    isError: isError === true,
  }))
}

/** Every copy of a value in which one field, at any depth, is something else. */
function* misshapen(value: unknown): Generator<unknown> {
  yield* WRONG_VALUES
  if (typeof value !== 'object' || value === null) return
  for (const [key, field] of Object.entries(value)) {
    for (const wrong of misshapen(field))
      yield Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: wrong })
  }
}
