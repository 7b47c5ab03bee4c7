import { randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import type { LogFormat, NewSession } from '@verbatim/log-format'
import { type MachineSettings, usualHomeOf } from '@verbatim/retention/machine'
import { quote } from 'shell-quote'
import type { SourceSession } from './source.js'

/** Where a new session will be. */
export interface Destination {
  readonly session: NewSession
  readonly home: string
  readonly logPath: string
  /** The shell command that resumes the new session, if the format knows one. */
  readonly resume: string | null
}

/** The new session works in the source's folder, or if that is gone, in the current one. */
export function destinationOf(
  machine: MachineSettings,
  { main }: SourceSession,
  { format, home }: { readonly format: LogFormat; readonly home: string },
): Destination {
  const recorded = main.summary.session.cwd
  const cwd = recorded !== undefined && existsSync(recorded) ? resolve(recorded) : process.cwd()
  const session = { sessionId: randomUUID(), cwd, home, startedAt: Date.now() }
  const { agent } = format
  if (!agent) return { session, home, logPath: join(home, `${session.sessionId}.jsonl`), resume: null }
  const isUsual = home === usualHomeOf(machine, format)
  const isDefault = isUsual && home === agent.defaultHome(machine.userHome)
  const steps = [
    cwd !== process.cwd() && `${quote(['cd', cwd])} &&`,
    !isDefault && `${agent.homeVariable}=${quote([home])}`,
    quote(agent.resumeCommand(session.sessionId)),
  ]
  return {
    session,
    home,
    logPath: agent.logPath(session, home, isUsual ? machine.env : {}),
    resume: steps.filter(Boolean).join(' '),
  }
}
