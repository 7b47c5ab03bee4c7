import type { CallToolResult } from '@modelcontextprotocol/server'
import { type JsonObject, PART_SOURCES } from '@verbatim/log-format'
import * as z from 'zod'
import { cursorsFor, hitsAfter } from '../search/cursors.js'
import type { Grant, GrantedSearch } from '../search/grant.js'
import { type Group, Groups } from '../search/groups.js'
import type { Hit, Match } from '../search/hits.js'
import { Coverage } from '../search/search-logs.js'
import { emptyResultText, kindText, placeText, timeText } from '../search/wording.js'
import { narrowing, narrowingOf, toolInput } from './inputs.js'
import { callText, MASKED_NOTE, reply, unavailableOf } from './reply.js'

const DEFAULT_LIMIT = 8
/** Of a default reply's matches, as JSON. With the text beside them, that keeps it near 1,500 tokens at most. */
const DEFAULT_BYTES = 2700
const SNIPPET_UNITS = 260

export const searchInput = toolInput({
  query: z
    .string()
    .describe(
      'Text as it appeared: an error, a path, an identifier, a short phrase. It is matched literally, and is not a question.',
    ),
  all_of: z
    .array(z.string())
    .max(15)
    .optional()
    .describe('More terms that must be in the same output or message.'),
  regex: z.boolean().optional().describe('Take the terms as RE2 patterns.'),
  case_sensitive: z.boolean().optional(),
  whole_word: z.boolean().optional(),
  tool: z.string().optional().describe("Only this tool's calls and results."),
  errors_only: z.boolean().optional(),
  source: z.enum(PART_SOURCES).optional(),
  session: z.string().optional().describe('An id from list_sessions.'),
  ...narrowing,
  each: z.boolean().optional().describe('List matches that look the same one by one.'),
  limit: z.int().min(1).max(50).optional(),
  cursor: z.string().max(200).optional().describe('From the last reply, with the same other arguments.'),
})
type SearchInput = z.infer<typeof searchInput>

export async function searchEvidence(
  grant: Grant,
  input: SearchInput,
  meta: JsonObject | undefined,
  deadline: AbortSignal,
): Promise<CallToolResult> {
  const coverage = new Coverage()
  const request = requestOf(input)
  // An age, such as 3h, is another time on each call.
  const cursors = cursorsFor(grant, { ...request, since: input.since, until: input.until })
  const callerProblems = (await grant.callerProblems?.(meta).catch(unlessOutOfTime(deadline))) ?? []
  const hits = hitsAfter(grant.search(request, meta, coverage), cursors.open(input.cursor))
  const { groups, last, more, isOutOfTime } = await gather(hits, input, deadline)
  const first = groups[0]?.match
  const cursor = more ? (last ? cursors.after(last) : input.cursor) : undefined
  const call = grant.callText ?? callText
  const next = [
    first && `Whole text: ${call('read_evidence', { ref: first.ref, offset: first.byteOffset })}`,
    groups.some(({ count }) => count > 1) &&
      'A count stands for matches that look the same. Add "each":true for a ref to every one.',
    isOutOfTime &&
      'Time ran out before all was searched. Indexing goes on meanwhile; a longer query, or session or since, is faster.',
    more && `More: ${call('search_evidence', { ...input, cursor })}`,
    !first &&
      !more &&
      `${emptyResultText([input.query], grant.name, coverage)} Try a shorter query, or fewer filters.`,
    groups.some(({ match }) => match.masked) && MASKED_NOTE,
  ].filter((line) => typeof line === 'string')
  const unavailable = unavailableOf([...callerProblems, ...coverage.problems])
  const { openTurns, truncatedByAgent } = coverage
  return reply(
    [...groups.map(groupText), ...unavailable.map((message) => `Not searched: ${message}`), ...next],
    {
      matches: groups.map(structureOf),
      more,
      cursor,
      openTurns,
      truncatedByAgent,
      unavailable,
      next: next.join('\n'),
    },
  )
}

function requestOf(input: SearchInput): GrantedSearch {
  return {
    terms: [input.query, ...(input.all_of ?? [])],
    allOf: input.all_of !== undefined && input.all_of.length > 0,
    isForModel: true,
    regex: input.regex,
    word: input.whole_word,
    case: input.case_sensitive ? 'match' : 'ignore',
    tools: input.tool ? [input.tool] : undefined,
    sources: input.source && [input.source],
    errorsOnly: input.errors_only,
    session: input.session || undefined,
    ...narrowingOf(input),
  }
}

interface Gathered {
  readonly groups: Group[]
  /** The last match that was shown or counted. The next page goes on after it. */
  readonly last: Match | undefined
  readonly more: boolean
  readonly isOutOfTime: boolean
}

async function gather(
  hits: AsyncIterable<Hit>,
  { limit, each }: SearchInput,
  deadline: AbortSignal,
): Promise<Gathered> {
  let bytes = 0
  function hasRoomFor(group: Group): boolean {
    const isFirst = bytes === 0
    bytes += Buffer.byteLength(JSON.stringify(structureOf(group)))
    return isFirst || limit !== undefined || bytes <= DEFAULT_BYTES
  }
  const groups = new Groups({
    limit: limit ?? DEFAULT_LIMIT,
    snippetUnits: SNIPPET_UNITS,
    keepsApart: each,
    hasRoomFor,
  })
  let last: Match | undefined
  try {
    for await (const hit of hits) {
      if (!groups.add(hit)) return { groups: groups.take(), last, more: true, isOutOfTime: false }
      last = hit.match
    }
  } catch (error) {
    if (error !== deadline.reason) throw error
    return { groups: groups.take(), last, more: true, isOutOfTime: true }
  }
  return { groups: groups.take(), last, more: false, isOutOfTime: false }
}

/** The search that follows then says that time ran out. */
function unlessOutOfTime(deadline: AbortSignal): (error: unknown) => undefined {
  return (error) => {
    if (error !== deadline.reason) throw error
  }
}

function structureOf({ match, snippet, count }: Group): object {
  const { ref, sessionId, step, source, toolName, isError, retained, recordedAt, byteOffset } = match
  return {
    ref,
    byteOffset,
    sessionId,
    step,
    time: timeText(recordedAt),
    source,
    toolName,
    isError,
    retained,
    count: count > 1 ? count : undefined,
    excerpt: snippet,
  }
}

/** Log text is quoted line by line, so none of it can pass for the server's own words. */
function groupText({ match, snippet, count }: Group): string {
  const heading = `${match.ref} @${match.byteOffset} ${timeText(match.recordedAt)} ${kindText(match)}, ${placeText(match)}${count > 1 ? ` ×${count}` : ''}`
  return `${heading.replace(/\s+/g, ' ')}\n${snippet.replace(/^/gm, '> ')}`
}
