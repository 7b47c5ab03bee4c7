import * as z from 'zod'
import { CatalogError } from './errors.js'

const JSON_CHARS = 1024 * 1024

/** Neither database can store a NUL or half a surrogate pair as it is. */
const text = (max: number): z.ZodString =>
  z
    .string()
    .max(max)
    .refine((value) => value.isWellFormed() && !value.includes('\0'), 'it holds a NUL or a lone surrogate')

export const id = text(512).min(1)
export const time = z.iso.datetime({ offset: true }).transform((iso) => Date.parse(iso))
export const epochMs = z.number().min(-8.64e15).max(8.64e15).transform(Math.ceil)
export const status = z.enum(['running', 'suspended', 'completed', 'failed'])

const tags = z
  .array(text(256))
  .max(256)
  .transform((value) => JSON.stringify(value))
const jsonObject = z.record(z.string(), z.unknown()).refine((value) => {
  try {
    return JSON.stringify(value).length <= JSON_CHARS
  } catch {
    return false
  }
}, 'it must be JSON of at most 1 MiB')

// Each gives the row that stores it.
export const session = z.object({
  id,
  userId: id,
  agentId: id,
  title: text(16_384).optional(),
  createdAt: time,
  updatedAt: time.optional(),
  closedAt: time.optional(),
  tags: tags.optional(),
})
export const sessionPatch = session.partial().strict()
export const scope = z.object({ userId: id, agentId: id.optional() })
export const agent = z.object({
  id,
  displayName: text(1024),
  registeredAt: time,
  retiredAt: time.optional(),
  tags: tags.optional(),
})
export const handoff = z
  .object({
    fromAgentId: id,
    toAgentId: id,
    stepNumber: z.int().min(0),
    at: time,
    reason: z.string().max(JSON_CHARS).optional(),
    inputFilter: z.object({ kind: id, meta: jsonObject.optional() }).optional(),
    secretsInheritance: z.enum(['inherit-allowlist', 'isolated', 'forward-explicit']).optional(),
    inheritedSecrets: z.array(id).max(1024).optional(),
    secretsOverrideReason: z.string().max(JSON_CHARS).optional(),
  })
  .transform(({ at, stepNumber, ...rest }) => ({ at, stepNumber, details: JSON.stringify(rest) }))
export const workflowRun = z.object({ sessionId: id, workflowId: id, threadId: id, attachedAt: time, status })
export const auditEntry = z
  .object({
    id,
    sessionId: id,
    action: id,
    at: time,
    actor: z.object({ kind: id, id, label: text(1024).optional() }).optional(),
    metadata: jsonObject.optional(),
  })
  .transform(({ actor, metadata, ...row }) => ({ ...row, details: JSON.stringify({ actor, metadata }) }))
export const auditOptions = z.object({ limit: z.int().min(0).default(100) })
/** Strict, since a misspelt cutoff would otherwise delete every session. */
export const pruneOptions = z.strictObject({
  beforeEpochMs: epochMs.optional(),
  closedOnly: z.boolean().optional(),
})

export function checked<Output>(schema: z.ZodType<Output>, value: unknown, name: string): Output {
  const parsed = schema.safeParse(value)
  if (parsed.success) return parsed.data
  const issue = parsed.error.issues[0]
  throw new CatalogError(
    'invalid_input',
    `${[name, ...(issue?.path ?? [])].join('.')} is not valid (${issue?.message}). Mend it, and call again.`,
  )
}
