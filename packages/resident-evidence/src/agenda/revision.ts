import * as z from 'zod/mini'
import { id, kind, text, whole } from '../schemas.js'

export const MAX_PURSUITS = 1000
export const MAX_WAKES = 64
const VERSION = 1

export const pursuitId = text(1, 256)
export const note = text(0, 32_768)
/** What the host needs to find the turn that performs a step. The agenda keeps it, and does not look inside. */
export const binding = z
  .record(z.string(), z.union([z.string(), z.number()]), 'an object of strings and numbers')
  .check(z.refine((value) => JSON.stringify(value).length <= 8192, 'at most 8,192 characters of JSON'))
export type Binding = z.infer<typeof binding>

const revisions = z.array(whole(1))
const pursuit = z.object({
  id: pursuitId,
  phase: z.enum(['waiting', 'running', 'blocked', 'complete']),
  /** How many are settled. */
  steps: whole(0),
  /** The revision of the latest settlement, or 0. With each settlement's `previous`, this makes a chain. */
  settledAt: whole(0),
  /** The revisions of the wakes that no step has taken yet. */
  wakes: revisions,
  claim: z.optional(z.object({ id, wakes: revisions, binding: z.optional(binding) })),
})
export type Pursuit = z.infer<typeof pursuit>

const settle = z.object({
  type: z.literal('settle'),
  pursuitId,
  claimId: id,
  step: whole(1),
  kind,
  summary: note,
  wakes: z.array(note),
  previous: whole(0),
  binding: z.optional(binding),
})
export type SettleEvent = z.infer<typeof settle>

/** Each revision holds one event and the whole state after it, so any one can be understood alone. */
const revision = z.object({
  v: z.literal(VERSION),
  tenantId: id,
  agentKey: id,
  revision: whole(1),
  at: z.number(),
  event: z.union([
    settle,
    z.object({ type: z.enum(['add', 'wake', 'claim', 'give-up']), pursuitId, input: z.optional(note) }),
  ]),
  pursuits: z.array(pursuit),
})
export type Revision = z.infer<typeof revision>

export interface Owner {
  readonly tenantId: string
  readonly agentKey: string
}

export function encodeRevision(body: Omit<Revision, 'v'>): Uint8Array {
  return new TextEncoder().encode(`${JSON.stringify({ v: VERSION, ...body })}\n`)
}

/** Undefined unless these bytes are that revision of that owner's agenda. */
export function decodeRevision(bytes: Uint8Array, number: number, owner: Owner): Revision | undefined {
  try {
    const found = revision.parse(JSON.parse(new TextDecoder().decode(bytes)))
    return found.revision === number && found.tenantId === owner.tenantId && found.agentKey === owner.agentKey
      ? found
      : undefined
  } catch {
    return undefined
  }
}

export function pursuitIn(found: Revision | undefined, wanted: string): Pursuit | undefined {
  return found?.pursuits.find((candidate) => candidate.id === wanted)
}
