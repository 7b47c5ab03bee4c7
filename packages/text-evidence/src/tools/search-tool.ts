import { MAX_TOKEN_LENGTH } from '@verbatim/cursor-codec'
import { PART_SOURCES } from '@verbatim/log-format'
import * as z from 'zod'
import { type Group, Groups } from '../display/groups.js'
import { emptyResultText, kindText, placeText, timeText, widerKindOf } from '../display/wording.js'
import type { ScanRequest } from '../types.js'
import { narrowing, narrowingOf, toolInput } from './inputs.js'
import { callFactsOf, MASKED_NOTE, reply, type ToolContext, type ToolReply, unavailableOf } from './reply.js'

const DEFAULT_LIMIT = 8
/** Of a default reply's matches, as JSON. With the text beside them, that keeps it near 1,500 tokens at most. */
const DEFAULT_BYTES = 2700
const SNIPPET_UNITS = 260
const MATCH_ARGUMENT_UNITS = 60
const UNFINISHED =
  'before all was searched. The next call goes on from here; a longer query, or session or since, is faster.'

export const searchInput = toolInput({
  query: z
    .string()
    .describe(
      'Text as it appeared: an error, a path, an identifier, a short phrase. It is matched literally, and is not a question.',
    ),
  all_of: z
    .array(z.string())
    .max(63)
    .optional()
    .describe('More terms that must be in the same output or message.'),
  regex: z.boolean().optional().describe('Take the terms as RE2 patterns.'),
  case_sensitive: z.boolean().optional(),
  whole_word: z.boolean().optional(),
  tool: z
    .string()
    .optional()
    .describe(
      "Only this tool's calls and results: its name, or for any agent shell, read, edit, search, web, agent or mcp.",
    ),
  errors_only: z.boolean().optional(),
  source: z.enum(PART_SOURCES).optional(),
  session: z.string().optional().describe('An id from list_sessions.'),
  ...narrowing,
  each: z.boolean().optional().describe('List matches that look the same one by one.'),
  limit: z.int().min(1).max(50).optional(),
  cursor: z
    .string()
    .max(MAX_TOKEN_LENGTH)
    .optional()
    .describe('From the last reply, with the same other arguments.'),
})
type SearchInput = z.infer<typeof searchInput>

export async function searchEvidence(context: ToolContext, input: SearchInput): Promise<ToolReply> {
  const { evidence, callText, signal } = context
  const gathered = groupsFor(input)
  const outcome = await evidence.scan(requestOf(context, input), (hit) => gathered.add(hit), signal)
  const { stoppedBy, scopeName, searched } = outcome
  const groups = gathered.take()
  const first = groups[0]?.match
  const cursor = (await outcome.nextCursor()) ?? undefined
  const more = cursor !== undefined
  const emptyText = `${emptyResultText([input.query], scopeName, searched)} Try a shorter query, or fewer filters.`
  const kind = input.tool && !input.agent && !input.session ? widerKindOf(input.tool) : undefined
  const next = [
    first && `Whole text: ${callText('read_evidence', { ref: first.ref, offset: first.byteOffset })}`,
    groups.some(({ count }) => count > 1) &&
      'A count stands for matches that look the same. Add "each":true for a ref to every one.',
    stoppedBy === 'time' && `Time ran out ${UNFINISHED}`,
    stoppedBy === 'bytes' && `This call's reading budget ran out ${UNFINISHED}`,
    more && `More: ${callText('search_evidence', { ...input, cursor })}`,
    !first && !more && (input.cursor ? emptyText.replace('No matches', 'No more matches') : emptyText),
    kind && `Other agents name that tool otherwise. "tool":"${kind}" finds them all.`,
    groups.some(({ match }) => match.masked) && MASKED_NOTE,
  ].filter((line) => typeof line === 'string')
  const unavailable = unavailableOf(context, outcome.problems)
  const { openTurns, truncatedByAgent } = searched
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

function requestOf(
  { timeLimitMs, reveal, loggedAs, refs, callers }: ToolContext,
  input: SearchInput,
): ScanRequest {
  const { query, all_of: others = [] } = input
  return {
    terms: [query, ...others],
    allOf: others.length > 0,
    regex: input.regex === true,
    word: input.whole_word === true,
    caseSensitive: input.case_sensitive === true,
    tools: input.tool ? [input.tool] : undefined,
    sources: input.source && [input.source],
    errorsOnly: input.errors_only === true,
    session: input.session || undefined,
    ...narrowingOf(input),
    refs,
    reveal,
    forModel: true,
    ownTools: loggedAs,
    firstSessions: callers,
    cursor: input.cursor || undefined,
    shortCursors: true,
    timeLimitMs,
  }
}

/** With no `limit`, a reply takes as many groups as fit in its size. */
function groupsFor({ limit, each }: SearchInput): Groups {
  let bytes = 0
  function hasRoomFor(group: Group): boolean {
    const isFirst = bytes === 0
    bytes += Buffer.byteLength(JSON.stringify(structureOf(group)))
    return isFirst || limit !== undefined || bytes <= DEFAULT_BYTES
  }
  return new Groups({
    limit: limit ?? DEFAULT_LIMIT,
    snippetUnits: SNIPPET_UNITS,
    keepsApart: each,
    hasRoomFor,
  })
}

function structureOf({ match, snippet, count }: Group): object {
  const { ref, sessionId, step, source, isError, retained, recordedAt, byteOffset } = match
  return {
    ref,
    byteOffset,
    sessionId,
    step,
    time: timeText(recordedAt),
    source,
    ...callFactsOf(match, MATCH_ARGUMENT_UNITS),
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
