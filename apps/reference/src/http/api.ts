import type { OpenAPIHono } from '@hono/zod-openapi'
import type { Context } from 'hono'
import type * as z from 'zod'
import type { Grant, Granting } from '../search/grant.js'
import { errorReply } from './schemas.js'

/** `granting` is set by whatever has authenticated the caller. */
export interface Env {
  Variables: { granting: Granting; tenant?: string }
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

/** The work stops when the client leaves. */
export function granted<Result>(
  context: Context<Env>,
  work: (grant: Grant) => Promise<Result>,
): Promise<Result> {
  return context.var.granting.serve(work, context.req.raw.signal)
}
