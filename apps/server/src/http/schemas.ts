import { planInput } from '@verbatim/continuation/review'
import { MAX_TOKEN_LENGTH } from '@verbatim/cursor-codec'
import { PART_SOURCES, TOOL_KINDS } from '@verbatim/log-format'
import * as z from 'zod'

const flag = z.stringbool().optional()
const whole = (least: number, most: number) => z.coerce.number().int().min(least).max(most)
const text = z.string().max(1100)
const project = text.optional().describe("On a replica: only this one of the token's projects.")
const ref = z.string().max(64)
const unavailable = z.array(z.string()).describe('What could not be searched or read, and why.')

export const errorReply = z.object({ error: z.object({ code: z.string(), message: z.string() }) })

const facts = z.object({
  ref,
  agent: z.string(),
  sessionId: z.string(),
  logPath: z.string(),
  seq: z.int(),
  part: z.int(),
  turnId: z.string().optional(),
  source: z.enum(PART_SOURCES),
  toolName: z.string().optional(),
  toolKind: z.enum(TOOL_KINDS).optional(),
  callId: z.string().optional().describe('The same on a call and on its results.'),
  callRef: ref.optional().describe('For a result: its call.'),
  arguments: z.record(z.string(), z.unknown()).optional().describe('For a call: its arguments by name.'),
  argumentsCut: z.boolean().optional().describe('Some are shortened here. The text has all their values.'),
  isError: z.boolean().optional(),
  retained: z
    .enum(['full', 'preview'])
    .describe('`preview`: the agent cut the text. The rest is at `wholeRef`, or else nowhere.'),
  wholeRef: ref.optional(),
  recordedAt: z.number().optional().describe('Unix milliseconds.'),
  masked: z.boolean().optional().describe('A credential is masked.'),
})
const partText = facts.extend({ text: z.string(), totalBytes: z.int(), nextOffset: z.int().nullable() })

export const searchQuery = z.strictObject({
  query: text.describe('A literal phrase. Case is ignored unless `caseSensitive` is set.'),
  regex: flag,
  caseSensitive: flag,
  word: flag,
  allOf: flag.describe("Each of the query's words, anywhere in one part."),
  errors: flag,
  tool: text.optional().describe(`A tool's name, or for every agent one of ${TOOL_KINDS.join(', ')}.`),
  source: z.enum(PART_SOURCES).optional(),
  agent: text.optional(),
  session: text.optional(),
  since: text.optional().describe('A date, or an age such as 3h or 2d.'),
  until: text.optional(),
  limit: whole(1, 200).default(20),
  cursor: z
    .string()
    .max(MAX_TOKEN_LENGTH)
    .optional()
    .describe('From the last page, with the same query and filters.'),
  project,
})
export const searchReply = z.object({
  matches: z.array(
    facts.extend({
      byteOffset: z.int(),
      excerpt: z.string(),
      highlight: z.array(z.int()).describe("The first hit's start and end in the excerpt, in UTF-16 units."),
      highlights: z.array(z.array(z.int())).describe('The same for every hit in the excerpt.'),
      snippet: z
        .string()
        .describe("The excerpt's matching lines and those around them, without colour codes."),
    }),
  ),
  more: z.boolean(),
  cursor: z.string().optional(),
  incomplete: z.boolean(),
  openTurns: z.int(),
  truncatedByAgent: z.int(),
  unavailable,
})

export const readQuery = z.strictObject({
  ref,
  offset: whole(0, Number.MAX_SAFE_INTEGER)
    .default(0)
    .describe("In bytes: a match's `byteOffset`, or the last `nextOffset`."),
  maxBytes: whole(16, 4 * 1024 * 1024).default(64 * 1024),
  project,
})
export const readReply = partText.extend({ offset: z.int() })

export const sessionsQuery = z.strictObject({
  limit: whole(1, 500).default(20),
  tag: text.optional(),
  since: text.optional(),
  until: text.optional(),
  project,
})
const session = z.object({
  sessionId: z.string(),
  agent: z.string(),
  title: z.string(),
  project: z.string().optional().describe('The folder that it ran in.'),
  startedAt: z.number().optional(),
  updatedAt: z.number(),
  turns: z.int(),
  isOpen: z.boolean(),
  subAgents: z.int(),
  tags: z.array(z.string()).readonly().optional(),
  forkedFrom: z.string().optional(),
  handedFrom: z.string().optional(),
  handedTo: z.array(z.string()).readonly().optional(),
  archived: z.boolean().optional(),
})
export const sessionsReply = z.object({
  sessions: z.array(session).readonly(),
  more: z.boolean(),
  unavailable,
})

export const sessionPath = z.object({ session: text.describe('An id, or a unique prefix of one.') })
export const projectQuery = z.strictObject({ project })
export const sessionReply = session.extend({
  logs: z.array(
    z.object({
      log: z.string(),
      sessionId: z.string(),
      role: z.enum(['main', 'sub-agent', 'history']),
      name: z.string(),
    }),
  ),
})

export const turnsQuery = z.strictObject({
  log: text.optional().describe("One of the session's `logs`. By default, the main one."),
  around: ref.optional().describe('Open at this ref, in whichever log it is.'),
  before: whole(1, Number.MAX_SAFE_INTEGER).optional().describe("A page's `firstSeq`."),
  after: whole(0, Number.MAX_SAFE_INTEGER)
    .optional()
    .describe("A page's `lastSeq`, or 0 for the start. With no place, it gives the end."),
  limit: whole(1, 200).default(40).describe('About so many parts.'),
  project,
})
export const turnsReply = z.object({
  log: z.string(),
  turns: z.array(
    z.object({
      turnId: z.string().optional(),
      parts: z.array(partText.extend({ event: z.string().optional() })),
    }),
  ),
  firstSeq: z.int(),
  lastSeq: z.int(),
  hasEarlier: z.boolean(),
  hasLater: z.boolean(),
  unavailable,
})

export const mapReply = z.object({
  rows: z.array(
    z.object({
      ref,
      label: z.string(),
      chars: z.record(z.string(), z.int()).describe('Under `user`, `assistant`, `other` and `tool:NAME`.'),
      errors: z.int(),
      cuts: z.int(),
      isCompacted: z.boolean(),
    }),
  ),
  canCompact: z.boolean(),
})

const span = z.object({ startRef: ref, endRef: ref })
export const reviewBody = z.strictObject({
  plan: planInput.default({ ranges: [] }),
  auto: z.boolean().optional().describe('Add the first draft.'),
  pick: span
    .extend({ stubs: z.boolean().optional() })
    .optional()
    .describe('Add this span, in place of the ranges that it touches.'),
})
export const reviewReply = z.object({
  fingerprint: z.string(),
  revision: z.string().describe('A commit names it.'),
  turns: z.array(span.extend({ ref: ref.optional().describe("A row's of the map.") })),
  ranges: z.array(
    span.extend({
      summary: z.string(),
      topic: z.string().optional(),
      stubs: z.boolean(),
      startPreview: z.string(),
      originalContentChars: z.int(),
      replacementContentChars: z.int(),
      flags: z.array(z.string()),
    }),
  ),
  originalContentChars: z.int(),
  projectedContentChars: z.int(),
})
export const commitBody = z.object({ plan: planInput, revision: z.string().max(64) })
export const commitReply = z.object({
  sessionId: z.string(),
  logPath: z.string(),
  resume: z.string().nullable(),
  warnings: z.array(z.string()).readonly(),
  originalContentChars: z.int(),
  projectedContentChars: z.int(),
})

export type SearchParameters = z.infer<typeof searchQuery>
export type SearchReply = z.infer<typeof searchReply>
export type ReadReply = z.infer<typeof readReply>
export type SessionsReply = z.infer<typeof sessionsReply>
export type SessionReply = z.infer<typeof sessionReply>
export type TurnsReply = z.infer<typeof turnsReply>
export type MapReply = z.infer<typeof mapReply>
export type ReviewBody = z.infer<typeof reviewBody>
export type ReviewReply = z.infer<typeof reviewReply>
export type CommitReply = z.infer<typeof commitReply>
