import { resolve } from 'node:path'
import { formatNamed, type LogFormat } from '@verbatim/log-format'
import { AppError } from '@verbatim/retention/errors'
import { type Logs, type MachineSettings, usualHomeOf } from '@verbatim/retention/machine'
import { Branch } from '../source/branch.js'
import { destinationOf } from '../source/destination.js'
import type { Landing } from '../source/landing.js'
import { type SourceSession, sourceSessionOf } from '../source/source.js'
import { readCanonical } from './canonical.js'
import { driftOf } from './drift.js'
import { budgetOf, markerOf, planHandoff } from './plan.js'
import { sessionRefOf } from './sessions.js'
import type { CanonicalSession, HandoffPreview, HandoffRequest, SessionRef } from './types.js'

type WritingFormat = LogFormat & Required<Pick<LogFormat, 'write'>>

const DEFAULT_WINDOW = 200_000
/**
 * The UTF-16 units of the session that are held in memory for each token of the budget. Folded calls cost next to
 * nothing, so a plan reaches back many times its own size.
 */
const READ_UNITS = 40
const LEAST_READ_UNITS = 1_000_000

/** @throws {AppError} unless `to` names a format that can write a session. */
export function targetFormat({ formats }: MachineSettings, to: string): WritingFormat {
  const targets = formats.filter((format): format is WritingFormat => format.write !== undefined)
  const format = formatNamed(targets, to)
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
    home: request.home ? resolve(request.home) : usualHomeOf(logs, format),
    windowTokens: request.windowTokens ?? format.agent?.windowTokens ?? DEFAULT_WINDOW,
  }
  const keptUnits = Math.max(LEAST_READ_UNITS, READ_UNITS * budgetOf(target.windowTokens))
  const source = await sourceSessionOf(logs, request.session)
  const branch = await Branch.of(source)
  const canonical = await readCanonical(branch, refOf(logs, source), keptUnits)
  const plan = planHandoff(canonical, target)
  const destination = destinationOf(logs, source, { format, home: target.home })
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

function refOf(machine: MachineSettings, { format, main }: SourceSession): SessionRef {
  const { sessionId } = main.summary.session
  return sessionRefOf(machine, { agent: format.name, sessionId, logPath: main.file.name })
}
