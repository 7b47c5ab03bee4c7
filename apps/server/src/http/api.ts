import type { OpenAPIHono } from '@hono/zod-openapi'
import type { Context } from 'hono'
import type * as z from 'zod'
import type { Grant, Granting } from '../search/grant.js'
import { errorReply } from './schemas.js'

/** `granting` is set by whatever has authenticated the caller. */
export interface Env {
  Variables: { granting: Granting; tenant?: string; deadline?: AbortSignal }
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

export function granted<Result>(
  context: Context<Env>,
  work: (grant: Grant) => Promise<Result>,
): Promise<Result> {
  return context.var.granting.serve(work, signalOf(context))
}
