import { CompactionError } from '@verbatim/continuation/review'
import { LogError } from '@verbatim/log-format'
import { NotFound, Unavailable } from '@verbatim/retention/errors'
import { EvidenceError } from '@verbatim/text-evidence'
import type { Context } from 'hono'
import { HTTPException } from 'hono/http-exception'
import type { ContentfulStatusCode } from 'hono/utils/http-status'

const CODES: Readonly<Record<number, string>> = {
  400: 'bad_request',
  401: 'unauthorized',
  403: 'forbidden',
  404: 'not_found',
  409: 'conflict',
  413: 'too_large',
  429: 'rate_limited',
  499: 'client_left',
  503: 'unavailable',
}

export function refusal(status: ContentfulStatusCode, message: string): HTTPException {
  return new HTTPException(status, { message })
}

function statusOf(error: Error): number {
  if (error instanceof HTTPException) return error.status
  if (error instanceof EvidenceError) return evidenceStatusOf(error)
  if (error instanceof NotFound) return 404
  if (error instanceof Unavailable) return 503
  if (error instanceof LogError || (error instanceof CompactionError && error.code === 'stale_review'))
    return 409
  return 'isAppError' in error ? 400 : 500
}

function evidenceStatusOf({ code, cause }: EvidenceError): number {
  if (code === 'unknown_ref' || code === 'unknown_session') return 404
  return cause instanceof LogError ? 409 : 400
}

/** The message of an error that is not the app's own could hold anything, and is not passed on. */
export function errorResponse(error: Error, context: Context): Response {
  const status = context.req.raw.signal.aborted ? 499 : statusOf(error)
  if (status === 401) context.header('WWW-Authenticate', 'Bearer')
  const message = status === 500 ? 'The server failed. Its log says where.' : error.message
  return context.json(
    { error: { code: CODES[status] ?? 'internal', message } },
    status as ContentfulStatusCode,
  )
}

/** Where it was thrown, without its message, which may quote a log. */
export function traceOf({ name, stack = '' }: Error): string[] {
  return [
    name,
    ...stack
      .split('\n')
      .filter((line) => /^ {4}at .*:\d+\)?$/.test(line))
      .slice(0, 5)
      .map((line) => line.trim()),
  ]
}
