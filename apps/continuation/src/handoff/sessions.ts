import { resolve } from 'node:path'
import { formatNamed } from '@verbatim/log-format'
import { homeAround, type MachineSettings } from '@verbatim/retention/machine'
import type { SessionRow, TextEvidence } from '@verbatim/text-evidence'
import type { SessionDescriptor, SessionRef } from './types.js'

/** The sessions to choose a source from, most recently active first. */
export async function describeSessions(
  machine: MachineSettings,
  evidence: Pick<TextEvidence, 'sessions'>,
  limit: number,
): Promise<SessionDescriptor[]> {
  const { sessions } = await evidence.sessions({ limit })
  return sessions.map((row) => ({
    ref: sessionRefOf(machine, row),
    title: row.title,
    startedAt: new Date(row.startedAt ?? row.updatedAt).toISOString(),
    updatedAt: new Date(row.updatedAt).toISOString(),
    turnCount: row.turns,
    repoPath: row.project ?? null,
    filePath: row.logPath,
  }))
}

/** A format that has no agent has no home either, so the log's own folder stands in. */
export function sessionRefOf(
  machine: MachineSettings,
  { agent, sessionId, logPath }: Pick<SessionRow, 'agent' | 'sessionId' | 'logPath'>,
): SessionRef {
  const format = formatNamed(machine.formats, agent)
  const home = format?.agent ? homeAround(machine, format, logPath) : resolve(logPath, '..')
  return { agent, home, id: sessionId }
}
