import { EvidenceError } from '@verbatim/session-evidence'
import * as z from 'zod'
import type { TextEvidence } from '../types.js'
import { readEvidence, readInput } from './read-tool.js'
import { callText, type ToolContext, type ToolReply } from './reply.js'
import { searchEvidence, searchInput } from './search-tool.js'
import { listSessions, sessionsInput } from './sessions-tool.js'

const DEFAULT_TIME_LIMIT_MS = 20_000
const NAMES = ['search_evidence', 'read_evidence', 'list_sessions']

export interface ToolsOptions {
  /** A search that takes longer gives a cursor, and the next call goes on from it. Default 20 s. */
  readonly timeLimitMs?: number
  /** Give the model credentials as they were logged. Default false. */
  readonly reveal?: boolean
  /** The names under which these tools' calls are logged, which a search leaves out. Default: their own. */
  readonly loggedAs?: readonly string[]
  /** How the model would write a call, where it knows the tools by other names. */
  readonly callText?: (tool: string, args: object) => string
  /** Search only the parts that these refs name. */
  readonly refs?: readonly string[]
}

/** What a framework knows of one call. Any other field is ignored, so its own options can be passed as they are. */
export interface ToolCall {
  readonly abortSignal?: AbortSignal
  /** The sessions whose model is asking. Their matches come first, and a list marks them. */
  readonly callers?: readonly string[]
  /** What the host knows cannot be searched. The reply names it. */
  readonly unavailable?: readonly string[]
}

/** In place of one evidence, for a host that makes or checks one for each call, or that retries and audits calls. */
export interface EvidenceAccess {
  /** What the logs are, as the tools' descriptions say it. */
  readonly name: string
  serve<Result>(work: (evidence: TextEvidence) => Promise<Result>, signal?: AbortSignal): Promise<Result>
}

export interface EvidenceTool {
  readonly name: string
  readonly description: string
  readonly inputSchema: z.ZodObject
  /** The text for the model. @throws {EvidenceError} with a message that is fit for the model too. */
  execute(input: unknown, call?: ToolCall): Promise<string>
  /** The same, also as data. Each of the two is complete by itself. */
  reply(input: unknown, call?: ToolCall): Promise<ToolReply>
}

const toolsOptions = z.strictObject({
  timeLimitMs: z.number().min(0).optional(),
  reveal: z.boolean().optional(),
  loggedAs: z.array(z.string()).optional(),
  callText: z.custom((value) => typeof value === 'function').optional(),
  refs: z.array(z.string()).optional(),
})

/** `search_evidence`, `read_evidence` and `list_sessions`, for any framework. They only read, and mask by default. */
export function evidenceTools(
  source: TextEvidence | EvidenceAccess,
  options: ToolsOptions = {},
): EvidenceTool[] {
  parsed(toolsOptions, options)
  const { timeLimitMs = DEFAULT_TIME_LIMIT_MS, reveal, loggedAs = NAMES, refs } = options
  const access: EvidenceAccess =
    'serve' in source ? source : { name: source.name, serve: (work) => work(source) }

  function toolOf<Schema extends z.ZodObject>(
    name: string,
    description: string,
    inputSchema: Schema,
    run: (context: ToolContext, input: z.infer<Schema>) => Promise<ToolReply>,
  ): EvidenceTool {
    async function reply(
      input: unknown,
      { abortSignal, callers = [], unavailable = [] }: ToolCall = {},
    ): Promise<ToolReply> {
      const call = { signal: abortSignal, callers, unavailable, callText: options.callText ?? callText }
      const args = parsed(inputSchema, input)
      return access.serve(
        (evidence) => run({ evidence, timeLimitMs, reveal, loggedAs, refs, ...call }, args),
        abortSignal,
      )
    }
    return {
      name,
      description,
      inputSchema,
      reply,
      execute: async (input, call) => (await reply(input, call)).text,
    }
  }

  return [
    toolOf(
      'search_evidence',
      `Find exact text in the session logs of ${access.name}, newest first: earlier tool output, commands and messages, also from before compaction. Case is ignored. Each match has a ref for read_evidence.`,
      searchInput,
      searchEvidence,
    ),
    toolOf(
      'read_evidence',
      'Read the whole text that a ref from search_evidence names, a page at a time.',
      readInput,
      readEvidence,
    ),
    toolOf(
      'list_sessions',
      `List the sessions of ${access.name}, most recent first.`,
      sessionsInput,
      listSessions,
    ),
  ]
}

function parsed<Schema extends z.ZodType>(schema: Schema, input: unknown): z.infer<Schema> {
  const result = schema.safeParse(input)
  if (result.success) return result.data
  throw new EvidenceError('invalid_options', z.prettifyError(result.error))
}
