import type { LogFormat, LogSource } from '@verbatim/log-format'
import * as z from 'zod/mini'
import { EvidenceError } from '../../errors.js'
import type { IndexStore } from '../block-index/store.js'
import { MAX_READ_BYTES, MIN_READ_BYTES } from '../budget.js'

const text = () => z.string('a non-empty string').check(z.minLength(1, 'a non-empty string'))
const whole = (least: number, most = Number.MAX_SAFE_INTEGER) => {
  const rule = `a whole number from ${least}${most < Number.MAX_SAFE_INTEGER ? ` to ${most}` : ''}`
  return z.optional(z.int(rule).check(z.gte(least, rule), z.lte(most, rule)))
}
export const count = () => z.int().check(z.gte(0))
const maxReadBytes = () => whole(MIN_READ_BYTES, MAX_READ_BYTES)
const format = () => z.custom<LogFormat>((value) => typeof Object(value).decode === 'function', 'a LogFormat')
const isIndexStore = (value: unknown): boolean =>
  ['open', 'put', 'sweep', 'isDurable'].every((method) => typeof Object(value)[method] === 'function')
const TOOLS_RULE = 'up to 16 names of 1 to 256 characters'

export const sourceOptions = () =>
  z.object(
    {
      // Strict, since a misspelt `turnId` would otherwise widen the scope to the whole session.
      scope: z.strictObject(
        { tenantId: text(), projectId: text(), sessionId: text(), turnId: z.optional(text()) },
        'tenantId, projectId, sessionId and, to narrow it, turnId',
      ),
      logPath: z.optional(text()),
      maxReadBytes: maxReadBytes(),
      consistency: z.optional(z.enum(['closed', 'snapshot', 'live'], 'closed, snapshot or live')),
      format: z.optional(format()),
      formats: z.optional(z.array(format(), 'a list of formats')),
      logSource: z.optional(
        z.custom<LogSource>((value) => typeof Object(value).open === 'function', 'a LogSource'),
      ),
      sideFolder: z.optional(text()),
      indexDir: z.optional(text()),
      indexStore: z.optional(
        z.custom<IndexStore>(isIndexStore, 'an IndexStore, with open, put, sweep and isDurable'),
      ),
      tokenKey: z.optional(
        z.custom<string | Uint8Array>(
          (key) => (typeof key === 'string' || key instanceof Uint8Array) && key.length > 0,
          'a non-empty secret',
        ),
      ),
    },
    'an object',
  )

/** The matcher checks the query's own fields. */
export const searchOptions = () =>
  z.object(
    {
      excludeSuccessfulTools: z.optional(
        z
          .array(z.string(TOOLS_RULE), TOOLS_RULE)
          .check(
            z.refine(
              (names) => names.length <= 16 && names.every((name) => name.length >= 1 && name.length <= 256),
              TOOLS_RULE,
            ),
          ),
      ),
      excludeDerivedSummaries: z.optional(z.boolean('true or false')),
      order: z.optional(z.enum(['oldest', 'newest'], 'oldest or newest')),
      seq: whole(1),
      part: whole(0),
      limit: whole(1, 100),
      maxReadBytes: maxReadBytes(),
    },
    'an object',
  )

export const readOptions = () => z.object({ byteOffset: whole(0), maxReadBytes: maxReadBytes() }, 'an object')

const made = new WeakMap<object, unknown>()

/** Schemas are made at first use: a host that takes only the engine should not pay for them at start-up. */
export function schemaOf<Schema>(make: () => Schema): Schema {
  if (!made.has(make)) made.set(make, make())
  return made.get(make) as Schema
}

/** Each message in the schema says what the value must be. */
export function parseOptions<Options>(make: () => z.ZodMiniType<Options>, input: unknown): Options {
  const parsed = schemaOf(make).safeParse(input)
  if (parsed.success) return parsed.data
  const issue = parsed.error.issues[0]
  throw new EvidenceError(
    'invalid_options',
    `${issue?.path.join('.') || 'The options'} must be ${issue?.message}.`,
  )
}
