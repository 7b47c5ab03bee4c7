export type {
  CommitReply,
  MapReply,
  ReadReply,
  ReviewBody,
  ReviewReply,
  SearchReply,
  SessionReply,
  SessionsReply,
  TurnsReply,
} from '@verbatim/server/schemas'

const TOKEN = 'verbatim-token'

export class ApiError extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message)
  }
}

/** It takes the token alone, or the whole link that the server printed. */
export function saveToken(text: string): void {
  localStorage.setItem(TOKEN, text.trim().replace(/^.*token=/, ''))
}

/** The token leaves the address at once, so that a link that is copied never holds it. */
export function takeTokenFromLink(): void {
  if (!location.hash.startsWith('#token=')) return
  saveToken(location.hash)
  history.replaceState(null, '', '#/')
}

type Query = Record<string, string | number | undefined>

export function withQuery(path: string, query: Query): string {
  const pairs = Object.entries(query).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, `${value}`]],
  )
  return pairs.length > 0 ? `${path}?${new URLSearchParams(pairs)}` : path
}

export const sessionPath = (id: string): string => `/sessions/${encodeURIComponent(id)}`

export async function call<Reply>(
  path: string,
  { body, signal }: { body?: object; signal?: AbortSignal } = {},
): Promise<Reply> {
  const response = await fetch(`api${path}`, {
    method: body ? 'POST' : 'GET',
    body: body && JSON.stringify(body),
    headers: {
      Authorization: `Bearer ${encodeURIComponent(localStorage.getItem(TOKEN) ?? '')}`,
      'Content-Type': 'application/json',
    },
    signal,
  }).catch((error) => {
    throw signal?.aborted
      ? error
      : new ApiError(0, 'The server is not answering. Check that verbatim serve is still running.')
  })
  const reply = await response.json()
  if (response.ok) return reply
  throw new ApiError(response.status, reply.error.message)
}
