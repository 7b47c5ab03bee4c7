import type { OpenAPIHono } from '@hono/zod-openapi'
import type { TextEvidence } from '@verbatim/text-evidence'
import type { EvidenceAccess } from '@verbatim/text-evidence/tools'
import type { Context } from 'hono'
import type * as z from 'zod'
import { errorReply } from './schemas.js'

/** `access` is set by whatever has authenticated the caller. */
export interface Env {
  Variables: { access: EvidenceAccess; tenant?: string; deadline?: AbortSignal }
}
export type Api = OpenAPIHono<Env>

type Json<Schema> = { description: string; content: { 'application/json': { schema: Schema } } }

export function json<Schema extends z.ZodType>(schema: Schema, description = ''): Json<Schema> {
  return { description, content: { 'application/json': { schema } } }
}

export function replies<Schema extends z.ZodType>(
  schema: Schema,
): { 200: Json<Schema>; default: Json<typeof errorReply> } {
  return {
    200: json(schema, 'Success'),
    default: json(errorReply, 'The message names the cause and the next step.'),
  }
}

/** Work stops when the client leaves, or its time is up. */
export function signalOf({ req, var: { deadline } }: Context<Env>): AbortSignal {
  return deadline ? AbortSignal.any([req.raw.signal, deadline]) : req.raw.signal
}

/** Gives `work` the sessions that the caller may see. */
export function withEvidence<Result>(
  context: Context<Env>,
  work: (evidence: TextEvidence, signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const signal = signalOf(context)
  return context.var.access.serve((evidence) => work(evidence, signal), signal)
}
