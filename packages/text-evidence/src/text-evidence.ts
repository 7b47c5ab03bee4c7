import { EvidenceError } from '@verbatim/session-evidence'
import { type CallOptions, inCall, type Setting } from './calls.js'
import { check } from './checks.js'
import { snippetOf } from './display/snippets.js'
import type { Call } from './indexing/call.js'
import { type LogIndex, type LogIndexOptions, StoredIndex } from './indexing/log-index.js'
import type { IndexView, LogFile, LogSet, Problem, ScopedLog } from './logs/log-set.js'
import { runSearch } from './run-search.js'
import { readableIn, remarksOn, type SetScope, scopesOf } from './scopes.js'
import type { Hit } from './search/hits.js'
import { ARGUMENT_UNITS, withShortArguments } from './search/short-arguments.js'
import { withPart } from './sessions/read-part.js'
import { detailsOf, mainOrFirstOf, shortLogIdOf } from './sessions/session-details.js'
import { listSessions, rankOfRow } from './sessions/session-list.js'
import { readTranscript } from './sessions/transcript.js'
import { readTurns } from './sessions/turn-page.js'
import { type Verdict, verifyLog } from './sessions/verify.js'
import type { Limits, Narrowing, PageMatch, TextEvidence, TextEvidenceOptions } from './types.js'
import { forgetSession, prepareAll, statusOf } from './upkeep.js'

const DEFAULT_CEILING = 256 * 1024 * 1024
const DEFAULT_MATCHES = 20
const DEFAULT_SESSIONS = 20
const DEFAULT_PARTS = 40
const DEFAULT_PAGE_BYTES = 32 * 1024
/** Of a call's budget. A page is read with the text around it, and its record may have to be read first. */
const PAGE_SHARE = 1 / 8
const SNIPPET_UNITS = 400

/** An index for several evidences to share, or for a host that keeps one up by itself. It reads nothing until it is used. */
export function createLogIndex(options: LogIndexOptions = {}): LogIndex {
  check('index', options)
  return new StoredIndex(options)
}

/** Search and read over all the text of many sessions. It returns at once, and reads nothing until it is called. */
export function createTextEvidence<File extends LogFile = LogFile>(
  options: TextEvidenceOptions<File>,
): TextEvidence<File> {
  const setting = settingOf(options)
  const { name } = setting

  function bounded(
    { maxReadBytes = Infinity, timeLimitMs }: Limits,
    signal: AbortSignal | undefined,
  ): CallOptions {
    return { maxReadBytes: Math.min(setting.ceiling, maxReadBytes), timeLimitMs, signal }
  }
  function inScope<Result>(
    narrowing: Narrowing,
    call: CallOptions,
    work: (sets: SetScope[], call: Call) => Promise<Result>,
  ): Promise<Result> {
    return inCall(setting, call, async (views, started) => work(await scopesOf(views, narrowing), started))
  }
  function inSession<Result>(
    session: string,
    call: CallOptions,
    work: (set: SetScope) => Promise<Result>,
  ): Promise<Result> {
    return inScope({ session: String(session) }, call, async (sets) => {
      const set = sets[0] as SetScope
      if (set.scoped.some(({ steps }) => steps))
        throw new EvidenceError('unknown_session', 'Steps have no transcript. Search them.')
      for (const { summary } of set.scoped) set.logs.set.onServed?.(summary.session.sessionId, 'read')
      return work(set)
    })
  }

  return {
    name,

    async search(request = {}, signal) {
      check('search', request)
      const { limit = DEFAULT_MATCHES, ...scan } = request
      const matches: PageMatch[] = []
      function take(hit: Hit): boolean {
        if (matches.length === limit) return false
        matches.push({ ...hit.match, highlights: hit.highlights, snippet: snippetOf(hit, SNIPPET_UNITS) })
        return true
      }
      const outcome = await runSearch(setting, scan, take, bounded(request, signal))
      const unavailable = [...new Set(outcome.problems.map(({ message }) => message))]
      return { matches, ...outcome, nextCursor: await outcome.nextCursor(), unavailable }
    },

    async scan(request, take, signal) {
      check('scan', request)
      return runSearch(setting, request, take, bounded(request, signal))
    },

    async read(request, signal) {
      check('read', request)
      const { byteOffset = 0, maxBytes = DEFAULT_PAGE_BYTES } = request
      const { page, call } = await inScope({}, bounded(request, signal), (sets, call) =>
        withPart(readableIn(sets), remarksOn(sets, name).scopeName, request, async (part) => {
          const { bytes, nextOffset, isMasked } = await part.page(
            byteOffset,
            Math.min(maxBytes, Math.floor(PAGE_SHARE * call.budget.limit)),
          )
          const text = {
            text: String(bytes),
            byteOffset,
            nextByteOffset: nextOffset,
            masked: isMasked || undefined,
          }
          return {
            page: {
              ...withShortArguments(part.facts, Math.max(ARGUMENT_UNITS, bytes.length)),
              ...text,
              totalBytes: part.totalBytes,
            },
            call,
          }
        }),
      )
      return { ...page, scannedBytes: call.budget.spent }
    },

    async withPart(request, work, signal) {
      check('part', request)
      return inScope({}, bounded(request, signal), (sets) =>
        withPart(readableIn(sets), remarksOn(sets, name).scopeName, request, (part) => work(part)),
      )
    },

    async sessions(request = {}, signal) {
      check('sessions', request)
      const { limit = DEFAULT_SESSIONS } = request
      return inScope(request, bounded(request, signal), async (sets) => {
        const remarks = remarksOn(sets, name)
        const problems = [...remarks.problems]
        const lists = await Promise.all(
          sets.map(({ logs, scoped }) => listSessions(logs, scoped, { ...request, limit }, problems)),
        )
        const rows = lists.flat().sort((a, b) => rankOfRow(b) - rankOfRow(a))
        return { ...remarks, problems, sessions: rows.slice(0, limit), more: rows.length > limit }
      })
    },

    session: (id, signal) => inSession(id, bounded({}, signal), detailsOf),

    async turns(request, signal) {
      check('turns', request)
      const { session, log: id, around, before, after, limit = DEFAULT_PARTS } = request
      return inSession(session, bounded(request, signal), async (set) => {
        const hit = around
          ? await withPart([set], 'this session', { ref: around }, async ({ facts }, { scoped }) => ({
              facts,
              scoped,
            }))
          : undefined
        const log =
          hit?.scoped ??
          (id ? set.scoped.find((each) => shortLogIdOf(each) === id) : mainOrFirstOf(set.scoped))
        const place = hit ? { around: hit.facts } : { before, after }
        const page =
          log && (await set.logs.open(log.file, (open) => readTurns(open, log, place, limit), 'never'))
        if (page) return { log: shortLogIdOf(log), ...page }
        throw new EvidenceError(
          'unknown_session',
          'The session has no such log. Get the session again for its logs.',
        )
      })
    },

    async transcript(request, onPart, signal) {
      check('transcript', request)
      const { session, around, reveal } = request
      return inScope({ session }, { signal }, async (sets) => {
        const remarks = remarksOn(sets, name)
        if (around !== undefined) {
          const found = await withPart(
            readableIn(sets),
            remarks.scopeName,
            { ref: around },
            async ({ facts }, holder) => ({ ...holder, facts }),
          )
          const { turnId, seq } = found.facts
          const only = { turnId, seq: turnId === undefined ? seq : undefined, around: found.facts, reveal }
          return {
            ...remarks,
            problems: await readTranscript({ logs: found.logs, scoped: [found.scoped] }, only, onPart),
          }
        }
        const problems: Problem[] = [...remarks.problems]
        for (const { logs, scoped } of sets) {
          const own = scoped.filter(({ isOrigin }) => !isOrigin)
          problems.push(...(await readTranscript({ logs, scoped: own }, { reveal }, onPart)))
        }
        return { ...remarks, problems }
      })
    },

    withSession: (id, work, signal) =>
      inSession(id, { signal }, ({ logs, scoped }) => {
        const own = scoped as readonly ScopedLog<File>[]
        const main = mainOrFirstOf(own) as ScopedLog<File>
        return work({ index: logs as IndexView as IndexView<File>, logs: own, main })
      }),

    async prepare(request = {}) {
      check('prepare', request)
      return inScope({}, { signal: request.signal, preparesFor: setting.ceiling }, async (sets) =>
        statusOf(sets, name, await prepareAll(sets, request)),
      )
    },

    status: (signal) => inScope({}, { signal }, async (sets) => statusOf(sets, name)),

    verify: (onFinding, signal) =>
      inScope({}, { signal }, async (sets) => {
        const verdicts: Verdict[] = []
        for (const { logs, scoped } of sets)
          for (const log of scoped)
            verdicts.push(await verifyLog(logs, log, async (finding) => onFinding(finding)))
        return verdicts
      }),

    forget: (sessionId, signal) =>
      inCall(setting, { signal }, (views) => forgetSession(views, String(sessionId))),
  }
}

function settingOf<File extends LogFile>(options: TextEvidenceOptions<File>): Setting {
  check('evidence', options)
  const { logs, index, maxReadBytes = DEFAULT_CEILING, tokenKey, ...indexOptions } = options
  const hasOwnIndex = index !== undefined || Array.isArray(logs)
  const [unused] = Object.entries(indexOptions).find(([, value]) => value !== undefined) ?? []
  if (hasOwnIndex && unused)
    throw new EvidenceError(
      'invalid_options',
      `Pass ${unused} to createLogIndex, since the index is made there.`,
    )
  const given = Array.isArray(logs) ? logs : [{ logs, index: index ?? new StoredIndex(indexOptions) }]
  const sets = given as readonly { logs: LogSet; index: StoredIndex }[]
  return { name: sets[0]?.logs.name ?? 'your sessions', sets, ceiling: maxReadBytes, tokenKey }
}
