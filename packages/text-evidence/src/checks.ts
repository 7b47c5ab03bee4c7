import { PART_SOURCES } from '@verbatim/log-format'
import { EvidenceError, MIN_READ_BYTES } from '@verbatim/session-evidence'
import * as z from 'zod/mini'

// Each message says what the value must be. The schemas are made at first use, since a command needs only one or two.

const MAX_PAGE_BYTES = 4 * 1024 * 1024

const flag = () => z.optional(z.boolean('true or false'))
const text = () => z.optional(z.string('a string'))
const texts = () => z.optional(z.array(z.string('a string'), 'a list of strings'))

function optional(rule: string, holds: (value: never) => boolean) {
  return z.optional(z.custom((value) => holds(value as never), rule))
}

function whole(least: number, most = Infinity) {
  const rule = `a whole number from ${least}${most < Infinity ? ` to ${most}` : ''}`
  return optional(
    rule,
    (value: number) => (Number.isInteger(value) || value === Infinity) && value >= least && value <= most,
  )
}

function having(rule: string, ...methods: string[]) {
  return optional(rule, (value) => hasMethods(value, ...methods))
}

function hasMethods(value: unknown, ...methods: string[]): boolean {
  return methods.every((name) => typeof Object(value)[name] === 'function')
}

const callback = () => optional('a function', (value) => typeof value === 'function')
const time = () =>
  optional(
    'a time',
    (value) => typeof value === 'string' || (typeof value === 'number' && !Number.isNaN(value)),
  )
const limits = () => ({
  maxReadBytes: whole(MIN_READ_BYTES),
  timeLimitMs: optional('a number from 0', (value: number) => typeof value === 'number' && value >= 0),
})
const narrowing = () => ({ session: text(), agents: texts(), since: time(), until: time() })
const part = () => ({ ref: z.string('a ref'), reveal: flag(), ...limits() })

const indexOptions = () => ({
  indexDir: optional("a folder's path", (value) => typeof value === 'string' && value !== ''),
  indexStore: having('an IndexStore', 'open', 'put', 'sweep', 'isDurable'),
  formats: optional(
    'a list of formats',
    (value: unknown[]) => Array.isArray(value) && value.every((each) => hasMethods(each, 'detect', 'decode')),
  ),
  executor: having('an Executor', 'run', 'stop'),
  onProgress: callback(),
  erased: callback(),
  isReadOnly: flag(),
  isRemote: flag(),
  preparesForOthers: flag(),
})

const scan = () => ({
  query: text(),
  terms: texts(),
  allOf: flag(),
  regex: flag(),
  word: flag(),
  caseSensitive: optional(
    "true, false or 'smart'",
    (value) => typeof value === 'boolean' || value === 'smart',
  ),
  tools: texts(),
  sources: optional(
    `a list of ${PART_SOURCES.join(', ')}`,
    (value: never[]) => Array.isArray(value) && value.every((each) => PART_SOURCES.includes(each)),
  ),
  errorsOnly: flag(),
  refs: texts(),
  reveal: flag(),
  forModel: flag(),
  ownTools: texts(),
  firstSessions: texts(),
  cursor: z.nullish(z.string('a string')),
  shortCursors: flag(),
  ...narrowing(),
  ...limits(),
})

function isLogs(value: unknown): boolean {
  const isSet = (each: unknown): boolean => hasMethods(each, 'list', 'open')
  return Array.isArray(value) ? value.every((each) => isSet(each?.logs) && each.index) : isSet(value)
}

const SHAPES = {
  index: indexOptions,
  evidence: () => ({
    logs: z.custom(isLogs, "a LogSet, such as folderLogs('./logs'), or a list of { logs, index }"),
    index: having('an index from createLogIndex', 'openFor'),
    maxReadBytes: whole(MIN_READ_BYTES),
    tokenKey: optional(
      'a non-empty secret',
      (key: unknown) => (typeof key === 'string' || key instanceof Uint8Array) && key.length > 0,
    ),
    ...indexOptions(),
  }),
  scan,
  search: () => ({ ...scan(), limit: whole(1, 1000) }),
  part,
  read: () => ({ ...part(), byteOffset: whole(0), maxBytes: whole(16, MAX_PAGE_BYTES) }),
  sessions: () => ({
    limit: whole(0),
    tags: texts(),
    title: text(),
    reveal: flag(),
    ...narrowing(),
    ...limits(),
  }),
  transcript: () => ({ session: text(), around: text(), reveal: flag() }),
  turns: () => ({
    session: z.string("a session's id"),
    log: text(),
    around: text(),
    before: whole(1),
    after: whole(0),
    limit: whole(1, 1000),
    ...limits(),
  }),
  prepare: () => ({
    rebuild: flag(),
    onProgress: callback(),
    signal: having('an AbortSignal', 'throwIfAborted'),
  }),
}

const schemas = new Map<keyof typeof SHAPES, z.ZodMiniObject>()

/** An unknown option is an error, since to ignore a misspelt filter would give a wrong answer. @throws {EvidenceError} */
export function check(kind: keyof typeof SHAPES, options: unknown): void {
  const schema = schemas.get(kind) ?? z.strictObject(SHAPES[kind](), 'an object')
  schemas.set(kind, schema)
  const issue = schema.safeParse(options).error?.issues[0]
  if (!issue) return
  const message =
    issue.code === 'unrecognized_keys'
      ? `There is no option ${issue.keys.join(' or ')}. Use only ${Object.keys(schema.shape).join(', ')}.`
      : `${issue.path.join('.') || 'The options'} must be ${issue.message}.`
  throw new EvidenceError('invalid_options', message)
}
