import { PART_SOURCES } from '@verbatim/log-format'
import { EvidenceError, MIN_READ_BYTES } from '@verbatim/session-evidence'

// These are plain tables and not zod schemas, since loading zod would add several milliseconds to every command's search.

const MAX_PAGE_BYTES = 4 * 1024 * 1024

interface Rule {
  /** Ends the sentence "The option must be…". */
  readonly mustBe: string
  readonly isRequired?: boolean
  holds(value: unknown): boolean
}

type Rules = Readonly<Record<string, Rule>>

function ofType(type: string, mustBe: string): Rule {
  return { mustBe, holds: (value) => typeof value === type }
}

function listOf(mustBe: string, holdsForItem: (item: unknown) => boolean): Rule {
  return { mustBe, holds: (value) => Array.isArray(value) && value.every(holdsForItem) }
}

function whole(least: number, most = Infinity): Rule {
  return {
    mustBe: `a whole number from ${least}${most < Infinity ? ` to ${most}` : ''}`,
    holds: (value) =>
      typeof value === 'number' && Math.floor(value) === value && value >= least && value <= most,
  }
}

function having(mustBe: string, ...methods: string[]): Rule {
  return { mustBe, holds: (value) => hasMethods(value, ...methods) }
}

function hasMethods(value: unknown, ...methods: string[]): boolean {
  return methods.every((name) => typeof Object(value)[name] === 'function')
}

function isLogs(value: unknown): boolean {
  const isSet = (each: unknown): boolean => hasMethods(each, 'list', 'open')
  return Array.isArray(value) ? value.every((each) => isSet(each?.logs) && each.index) : isSet(value)
}

const flag = ofType('boolean', 'true or false')
const text = ofType('string', 'a string')
const callback = ofType('function', 'a function')
const texts = listOf('a list of strings', text.holds)
const time: Rule = {
  mustBe: 'a time',
  holds: (value) => typeof value === 'string' || (typeof value === 'number' && !Number.isNaN(value)),
}

const limits: Rules = {
  maxReadBytes: whole(MIN_READ_BYTES),
  timeLimitMs: { mustBe: 'a number from 0', holds: (value) => typeof value === 'number' && value >= 0 },
}
const narrowing: Rules = { session: text, agents: texts, since: time, until: time }
const part: Rules = { ref: { ...text, mustBe: 'a ref', isRequired: true }, reveal: flag, ...limits }

const index: Rules = {
  indexDir: { mustBe: "a folder's path", holds: (value) => typeof value === 'string' && value !== '' },
  indexStore: having('an IndexStore', 'open', 'put', 'sweep', 'isDurable'),
  formats: listOf('a list of formats', (format) => hasMethods(format, 'detect', 'decode')),
  executor: having('an Executor', 'run', 'stop'),
  indexAfterSearchMs: limits.timeLimitMs as Rule,
  onProgress: callback,
  erased: callback,
  isReadOnly: flag,
  isRemote: flag,
  preparesForOthers: flag,
}

const scan: Rules = {
  query: text,
  terms: texts,
  allOf: flag,
  regex: flag,
  word: flag,
  caseSensitive: {
    mustBe: "true, false or 'smart'",
    holds: (value) => flag.holds(value) || value === 'smart',
  },
  tools: texts,
  sources: listOf(`a list of ${PART_SOURCES.join(', ')}`, (item) =>
    PART_SOURCES.some((source) => source === item),
  ),
  errorsOnly: flag,
  refs: texts,
  reveal: flag,
  forModel: flag,
  ownTools: texts,
  firstSessions: texts,
  cursor: { mustBe: 'a string', holds: (value) => value === null || text.holds(value) },
  shortCursors: flag,
  ...narrowing,
  ...limits,
}

const RULES = {
  index,
  evidence: {
    logs: {
      mustBe: "a LogSet, such as folderLogs('./logs'), or a list of { logs, index }",
      holds: isLogs,
      isRequired: true,
    },
    index: having('an index from createLogIndex', 'openFor'),
    maxReadBytes: whole(MIN_READ_BYTES),
    tokenKey: {
      mustBe: 'a non-empty secret',
      holds: (key) => (typeof key === 'string' || key instanceof Uint8Array) && key.length > 0,
    },
    ...index,
  },
  folders: { formats: index.formats as Rule, watch: having('a FolderWatch', 'catchUp'), mayBeMissing: flag },
  scan,
  search: { ...scan, limit: whole(1, 1000) },
  part,
  read: { ...part, byteOffset: whole(0), maxBytes: whole(16, MAX_PAGE_BYTES) },
  sessions: { limit: whole(0), tags: texts, title: text, reveal: flag, ...narrowing, ...limits },
  transcript: { session: text, around: text, reveal: flag },
  turns: {
    session: { ...text, mustBe: "a session's id", isRequired: true },
    log: text,
    around: text,
    before: whole(1),
    after: whole(0),
    limit: whole(1, 1000),
    ...limits,
  },
  prepare: { rebuild: flag, onProgress: callback, signal: having('an AbortSignal', 'throwIfAborted') },
} satisfies Record<string, Rules>

/** An unknown option is an error, since to ignore a misspelt filter would give a wrong answer. @throws {EvidenceError} */
export function check(kind: keyof typeof RULES, options: unknown): void {
  const fault = faultIn(options, RULES[kind])
  if (fault) throw new EvidenceError('invalid_options', fault)
}

function faultIn(options: unknown, rules: Rules): string | undefined {
  if (typeof options !== 'object' || options === null || Array.isArray(options))
    return 'The options must be an object.'
  const unknown = Object.keys(options).filter((name) => !Object.hasOwn(rules, name))
  if (unknown.length > 0)
    return `There is no option ${unknown.join(' or ')}. Use only ${Object.keys(rules).join(', ')}.`
  for (const [name, { mustBe, isRequired, holds }] of Object.entries(rules)) {
    const value: unknown = Reflect.get(options, name)
    if (value === undefined ? isRequired : !holds(value)) return `${name} must be ${mustBe}.`
  }
  return undefined
}
