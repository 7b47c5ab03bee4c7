import { existsSync, readdirSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import type { LogFormat } from '@verbatim/log-format'
import type { LogFile, Problem, ScopedLog } from '@verbatim/text-evidence'
import { AppError } from '../errors.js'
import {
  foldersOfHome,
  isWithin,
  readRemembered,
  rememberFolder,
  siblingsOf,
} from '../store/remembered-folders.js'
import type { MachineSettings } from './machine.js'

/** The folders in which logs are looked for. Some may not exist. */
export function foldersOf(machine: MachineSettings): string[] {
  const remembered = readRemembered(machine.places).folders
  const siblings = remembered.flatMap((folder) => siblingsOf(folder, machine.formats))
  return [...new Set([...namedFolders(machine), ...remembered, ...siblings])]
}

/** The configured and remembered folders that should be there, and are not. An agent that is not installed is no problem. */
export function missingFolders(machine: MachineSettings): Problem[] {
  const { folders, awaited, damaged } = readRemembered(machine.places)
  const named = namedFolders(machine)
  const configured = machine.configuredHomes
    .filter((name) => !existsSync(name))
    .map((name) => ({ name, message: `${name} does not exist. Mend "homes" in the config file.` }))
  const remembered = folders
    .filter((folder) => !named.includes(folder) && !existsSync(folder) && !awaited.includes(folder))
    .map((name) => ({
      name,
      code: 'missing_folder',
      message: `${name} held logs, and is not there. Mount it.`,
    }))
  return [...configured, ...damaged, ...remembered]
}

/** The folders that may be an agent's home, beyond the one that this environment names. */
export function homesOf({ configuredHomes, places }: MachineSettings): string[] {
  return [...configuredHomes, ...readRemembered(places).folders.map((folder) => dirname(folder))]
}

/** Whether a log would be found without being named. */
export function isInFolders({ name, isCopy }: LogFile, folders: readonly string[]): boolean {
  return isCopy ?? folders.some((folder) => isWithin(name, folder))
}

/** The folders in which a format's agent keeps its logs in this environment. */
export function usualFoldersOf({ userHome, env, cwd }: MachineSettings, format: LogFormat): string[] {
  return (format.homes?.({ home: userHome, env, cwd }) ?? []).map((folder) => resolve(folder))
}

/** The home that the agent uses in this environment. */
export function usualHomeOf(machine: MachineSettings, format: LogFormat): string {
  const { agent } = format
  const { userHome, env } = machine
  const home = agent
    ? (agent.homeIn?.({ home: userHome, env }) ?? (env[agent.homeVariable] || agent.defaultHome(userHome)))
    : usualFoldersOf(machine, format)[0]
  if (home) return resolve(home)
  throw new AppError(`The format ${format.name} does not say where its logs go. Name a folder.`, {
    code: 'no_home',
  })
}

/** The home that a log lies in, or else the usual one. */
export function homeAround(machine: MachineSettings, format: LogFormat, logPath: string): string {
  return homesOf(machine).find((home) => folderAround(format, home, logPath)) ?? usualHomeOf(machine, format)
}

/** The folder of logs, of an agent with this home, that a log lies in. */
export function folderAround(format: LogFormat, home: string, logPath: string): string | undefined {
  return foldersOfHome(format, home).find((folder) => isWithin(logPath, folder))
}

/** Remembers the folders that hold these logs, and the homes that this environment names, even if they have none yet. */
export async function rememberFoldersOf(machine: MachineSettings, logs: readonly ScopedLog[]): Promise<void> {
  const { places } = machine
  for (const folder of readRemembered(places).awaited)
    if (existsSync(folder)) await rememberFolder(places, folder)
  for (const format of machine.formats) {
    const withoutVariables = usualFoldersOf({ ...machine, env: {} }, format)
    for (const [at, folder] of usualFoldersOf(machine, format).entries()) {
      const holdsOne = logs.some(({ file }) => isWithin(file.name, folder))
      const isInHome = existsSync(folder) || (at === 0 && existsSync(dirname(folder)))
      const isMoved = !withoutVariables.includes(folder) && isInHome
      if (holdsOne || isMoved) await rememberFolder(places, folder, !existsSync(folder))
    }
  }
}

/** A mount point with nothing mounted on it is an empty folder. */
export function isMissingOrEmpty(folder: string): boolean {
  try {
    return readdirSync(folder).length === 0
  } catch {
    return true
  }
}

/** The folders that the formats and the config file name. */
function namedFolders(machine: MachineSettings): string[] {
  const usual = machine.formats.flatMap((format) => usualFoldersOf(machine, format))
  // A configured home may be an agent's whole home, in which only the usual subfolders hold logs.
  const configured = machine.configuredHomes.flatMap((home) => {
    const subfolders = usual
      .map((folder) => join(home, basename(folder)))
      .filter((folder) => existsSync(folder))
    return subfolders.length > 0 ? subfolders : [home]
  })
  return [...usual, machine.places.nativeLogs, ...configured]
}
