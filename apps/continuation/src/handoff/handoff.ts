import { resolve } from 'node:path'
import type { LogFormat } from '@verbatim/log-format'
import { AppError } from '../app-error.js'
import { Branch } from '../continuation/branch.js'
import { type Destination, destinationOf, homeAround, usualHomeOf } from '../continuation/destination.js'
import type { Landing } from '../continuation/landing.js'
import { type SourceSession, sourceSessionOf } from '../continuation/source.js'
import type { Context } from '../search/freshness.js'
import { listSessions } from '../search/session-list.js'
import type { Logs } from '../sessions/logs.js'
import { resolveScope } from '../sessions/scope.js'
import { readCanonical } from './canonical.js'
import { driftOf } from './drift.js'
import { budgetOf, markerOf, planHandoff } from './plan.js'
import type {
  AgentId,
  CanonicalSession,
  HandoffPlan,
  ProvenanceMarker,
  SessionDescriptor,
  SessionRef,
  SourceProvenance,
  TargetProfile,
} from './types.js'

export interface HandoffRequest {
  /** An id, a unique prefix of one, or a log's path. */
  readonly session: string
  readonly to: AgentId
  /** By default, the home that the target uses in this environment. */
  readonly home?: string
  readonly windowTokens?: number
}

export interface HandoffPreview {
  readonly source: SourceProvenance
  readonly target: TargetProfile
  readonly plan: HandoffPlan
  readonly marker: ProvenanceMarker
  readonly logPath: string
  /** The repository's drift, and what of the log cannot be read. */
  readonly warnings: readonly string[]
}

const DEFAULT_WINDOW = 200_000
/** For each token of the budget. Folded calls cost next to nothing, so a plan reaches back many times its size. */
const READ_UNITS = 40
const LEAST_READ_UNITS = 1_000_000

export function targetFormat({ config }: Logs, to: string): LogFormat & Required<Pick<LogFormat, 'write'>> {
  const targets = config.formats.filter(
    (format): format is ReturnType<typeof targetFormat> => format.write !== undefined,
  )
  const format = targets.find(({ name }) => name === to)
  if (format) return format
  throw new AppError(
    `A session cannot be handed to ${to}. Use one of ${targets.map(({ name }) => name).join(', ')}.`,
  )
}

/** Writes nothing. The landing holds the very records that the preview describes. */
export async function prepareHandoff(
  logs: Logs,
  request: HandoffRequest,
): Promise<{ preview: HandoffPreview; landing: Landing }> {
  const format = targetFormat(logs, request.to)
  const target = {
    agent: format.name,
    home: request.home ? resolve(request.home) : usualHomeOf(format),
    windowTokens: request.windowTokens ?? format.agent?.windowTokens ?? DEFAULT_WINDOW,
  }
  const keptUnits = Math.max(LEAST_READ_UNITS, READ_UNITS * budgetOf(target.windowTokens))
  const source = await sourceSessionOf(logs, request.session)
  const branch = await Branch.of(source)
  const canonical = await readCanonical(branch, refOf(logs, source), keptUnits)
  const plan = planHandoff(canonical, target)
  const destination: Destination = destinationOf(format, source, target.home)
  const marker = markerOf(canonical, plan, destination.session.startedAt)
  const records = format.write(
    { ...destination.session, origin: branch.origin, marker: marker.lines.join('\n') },
    plan.messages.map(({ role, text }) => ({
      parts: [{ source: role === 'user' ? 'user_message' : 'assistant_message', text }],
    })),
  )
  const { provenance } = canonical
  const warnings = [...driftOf(provenance, destination.session.cwd), ...source.warnings, ...branch.warnings]
  return {
    preview: { source: provenance, target, plan, marker, logPath: destination.logPath, warnings },
    landing: { kind: 'handoff', source, format, destination, records, facts: { ...plan.counts } },
  }
}

export async function canonicalOf(logs: Logs, session: string): Promise<CanonicalSession> {
  const source = await sourceSessionOf(logs, session)
  return readCanonical(await Branch.of(source), refOf(logs, source))
}

/** This project's, most recently active first. */
export async function describeSessions(context: Context, limit: number): Promise<SessionDescriptor[]> {
  const { logs } = context
  const { rows } = await listSessions(context, await resolveScope(logs, {}), { limit })
  return rows
    .slice(0, limit)
    .map(({ sessionId, agent, title, updatedAt, startedAt = updatedAt, turns, project, logPath }) => ({
      ref: { agent, home: homeOf(logs, agent, logPath), id: sessionId },
      title,
      startedAt: new Date(startedAt).toISOString(),
      updatedAt: new Date(updatedAt).toISOString(),
      turnCount: turns,
      repoPath: project ?? null,
      filePath: logPath,
    }))
}

function refOf(logs: Logs, { format, main }: SourceSession): SessionRef {
  return {
    agent: format.name,
    home: homeOf(logs, format.name, main.file.path),
    id: main.summary.session.sessionId,
  }
}

function homeOf(logs: Logs, agent: string, path: string): string {
  const format = logs.formats.find(({ name }) => name === agent)
  return format?.agent ? homeAround(format, path, logs.homes()) : resolve(path, '..')
}
