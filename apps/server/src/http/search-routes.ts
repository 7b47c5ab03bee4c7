import { cursorsFor, hitsAfter } from '../search/cursors.js'
import { Coverage } from '../search/search-logs.js'
import { snippetOf } from '../search/snippets.js'
import { readPage } from '../search/text-pages.js'
import { parseTime } from '../search/times.js'
import { type Api, granted, replies } from './api.js'
import { readQuery, readReply, type SearchReply, searchQuery, searchReply } from './schemas.js'

const SNIPPET_UNITS = 400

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
      const { limit, cursor, ...asked } = context.req.valid('query')
      const { query, allOf, tool, source, session, agent } = asked
      const request = {
        terms: allOf ? query.trim().split(/\s+/) : [query],
        allOf,
        regex: asked.regex,
        word: asked.word,
        case: asked.caseSensitive ? ('match' as const) : ('ignore' as const),
        tools: tool ? [tool] : undefined,
        sources: source && [source],
        errorsOnly: asked.errors,
        session: session || undefined,
        agent: agent || undefined,
        since: parseTime(asked.since || undefined, 'since'),
        until: parseTime(asked.until || undefined, 'until'),
      }
      const reply = await granted(context, async (grant) => {
        const cursors = cursorsFor(grant, asked)
        const coverage = new Coverage()
        const matches: SearchReply['matches'] = []
        let more = false
        for await (const hit of hitsAfter(grant.search(request, undefined, coverage), cursors.open(cursor))) {
          more = matches.length === limit
          if (more) break
          const highlights = hit.highlights.map(({ start, end }) => [start, end])
          const snippet = snippetOf(hit, SNIPPET_UNITS)
          matches.push({ ...hit.match, highlight: highlights[0] ?? [], highlights, snippet })
        }
        const { openTurns, truncatedByAgent, problems } = coverage
        const last = more ? matches.at(-1) : undefined
        const unavailable = [...new Set(problems.map(({ message }) => message))]
        return {
          matches,
          more,
          cursor: last && cursors.after(last),
          incomplete: coverage.isIncomplete,
          openTurns,
          truncatedByAgent,
          unavailable,
        }
      })
      return context.json(reply, 200)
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
      const reply = await granted(context, (grant) =>
        grant.withPart(ref, async ({ facts, text }) => {
          const { bytes, nextOffset, isMasked } = await readPage(text, offset, maxBytes, false)
          return {
            ...facts,
            offset,
            nextOffset,
            totalBytes: text.size,
            masked: isMasked || undefined,
            text: String(bytes),
          }
        }),
      )
      return context.json(reply, 200)
    },
  )
}
