import { randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import type { LogFormat, NewSession } from '@verbatim/log-format'
import { quote } from 'shell-quote'
import { AppError } from '../app-error.js'
import { foldersOfHome, isWithin } from '../sessions/remembered-folders.js'
import type { SourceSession } from './source.js'

/** Where a new session will be. */
export interface Destination {
  readonly session: NewSession
  readonly home: string
  readonly logPath: string
  /** A shell command, if the format knows one. */
  readonly resume: string | null
}

/** The home that the agent uses in this environment. */
export function usualHomeOf(format: LogFormat): string {
  const { agent } = format
  const { env } = process
  const home = agent
    ? env[agent.homeVariable] || agent.defaultHome(homedir())
    : format.homes?.({ home: homedir(), env })[0]
  if (home) return resolve(home)
  throw new AppError(`The format ${format.name} does not say where its logs go. Name a folder with --home.`)
}

/** The home that a log lies in: the folder above one that is named as the agent names its folder of logs. */
export function homeAround(format: LogFormat, path: string, homes: readonly string[]): string {
  return homes.find((home) => folderAround(format, home, path)) ?? usualHomeOf(format)
}

/** The folder in which the new log, and any that its agent forks from it, must be looked for. */
export function logFolderOf(format: LogFormat, { home, logPath }: Destination): string {
  return folderAround(format, home, logPath) ?? dirname(logPath)
}

function folderAround(format: LogFormat, home: string, logPath: string): string | undefined {
  return foldersOfHome(format, home).find((folder) => isWithin(logPath, folder))
}

/** The new session works in the source's folder, or if that is gone, in the current one. */
export function destinationOf(format: LogFormat, { main }: SourceSession, home: string): Destination {
  const recorded = main.summary.session.cwd
  const cwd = recorded !== undefined && existsSync(recorded) ? resolve(recorded) : process.cwd()
  const session = { sessionId: randomUUID(), cwd, home, startedAt: Date.now() }
  const { agent } = format
  if (!agent) return { session, home, logPath: join(home, `${session.sessionId}.jsonl`), resume: null }
  const isUsual = home === usualHomeOf(format)
  const steps = [
    cwd !== process.cwd() && `${quote(['cd', cwd])} &&`,
    (!isUsual || home !== agent.defaultHome(homedir())) && `${agent.homeVariable}=${quote([home])}`,
    quote(agent.resumeCommand(session.sessionId)),
  ]
  return {
    session,
    home,
    logPath: agent.logPath(session, home, isUsual ? process.env : {}),
    resume: steps.filter(Boolean).join(' '),
  }
}
