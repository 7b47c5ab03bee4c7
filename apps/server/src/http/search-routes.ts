import type { SearchPage, SearchRequest } from '@verbatim/text-evidence'
import { type Api, replies, withEvidence } from './api.js'
import {
  readQuery,
  readReply,
  type SearchParameters,
  type SearchReply,
  searchQuery,
  searchReply,
} from './schemas.js'

export function addSearchRoutes(api: Api): void {
  api.openapi(
    {
      method: 'get',
      path: '/api/search',
      operationId: 'search',
      summary: 'Find text, newest first',
      request: { query: searchQuery },
      responses: replies(searchReply),
    },
    async (context) => {
      const request = searchRequestOf(context.req.valid('query'))
      const page = await withEvidence(context, (evidence, signal) => evidence.search(request, signal))
      return context.json(searchReplyOf(page), 200)
    },
  )

  api.openapi(
    {
      method: 'get',
      path: '/api/read',
      operationId: 'read',
      summary: 'Read a page of the text that a ref names',
      request: { query: readQuery },
      responses: replies(readReply),
    },
    async (context) => {
      const { ref, offset, maxBytes } = context.req.valid('query')
      const page = await withEvidence(context, (evidence, signal) =>
        evidence.read({ ref, byteOffset: offset, maxBytes }, signal),
      )
      const { byteOffset, nextByteOffset, scannedBytes: _scannedBytes, ...text } = page
      return context.json({ ...text, offset: byteOffset, nextOffset: nextByteOffset }, 200)
    },
  )
}

/** An empty parameter counts as absent, since a form sends its empty fields. */
function searchRequestOf(asked: SearchParameters): SearchRequest {
  const { query, allOf, tool, source, agent } = asked
  return {
    terms: allOf ? query.trim().split(/\s+/) : [query],
    allOf,
    regex: asked.regex,
    word: asked.word,
    caseSensitive: asked.caseSensitive ?? false,
    tools: tool ? [tool] : undefined,
    sources: source && [source],
    errorsOnly: asked.errors,
    session: asked.session || undefined,
    agents: agent ? [agent] : undefined,
    since: asked.since || undefined,
    until: asked.until || undefined,
    limit: asked.limit,
    cursor: asked.cursor || undefined,
  }
}

function searchReplyOf({ matches, nextCursor, incomplete, searched, unavailable }: SearchPage): SearchReply {
  return {
    matches: matches.map((match) => {
      const highlights = match.highlights.map(({ start, end }) => [start, end])
      return { ...match, highlight: highlights[0] ?? [], highlights }
    }),
    more: nextCursor !== null,
    cursor: nextCursor ?? undefined,
    incomplete,
    openTurns: searched.openTurns,
    truncatedByAgent: searched.truncatedByAgent,
    unavailable,
  }
}
