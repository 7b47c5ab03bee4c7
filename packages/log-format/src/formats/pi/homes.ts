import { existsSync } from 'node:fs'
import { dirname, isAbsolute, join, relative, resolve } from 'node:path'
import type { HomeContext } from '../../format.js'
import { asObject, asString, parseJson } from '../../json.js'
import { textOfFile } from '../agent-files.js'

export const HOME_VARIABLE = 'PI_CODING_AGENT_DIR'

export function defaultHome(userHome: string): string {
  return join(userHome, '.pi', 'agent')
}

/** pi expands `~` itself, in its variables and its settings. */
function expanded(path: string, userHome: string): string {
  return /^~(?:[\\/]|$)/.test(path) ? join(userHome, path.slice(1)) : path
}

export function agentHomeOf({ home, env }: HomeContext): string {
  return expanded(env[HOME_VARIABLE] || defaultHome(home), home)
}

function settingIn(folder: string): string | undefined {
  return asString(asObject(parseJson(textOfFile(join(folder, 'settings.json')))).sessionDir)
}

/** A folder that pi is told to keep its sessions in. A relative one is in the project. */
function folderOf(given: string | undefined, { home, cwd }: HomeContext): string[] {
  const folder = given && expanded(given, home)
  if (!folder) return []
  return isAbsolute(folder) ? [folder] : cwd === undefined ? [] : [resolve(cwd, folder)]
}

/** Anyone's repository can hold this setting, so it may not have the user's whole home searched. */
function projectsFolder(context: HomeContext): string[] {
  const named = context.cwd === undefined ? [] : folderOf(settingIn(join(context.cwd, '.pi')), context)
  return named.filter((folder) => relative(folder, context.home).startsWith('..'))
}

/** The folders that pi is told to keep its sessions in, the one that wins first. */
export function chosenFolders(agentHome: string, context: HomeContext): string[] {
  return [
    ...folderOf(context.env.PI_CODING_AGENT_SESSION_DIR, context),
    ...projectsFolder(context),
    ...folderOf(settingIn(agentHome), context),
  ]
}

/** pi may have been started in any folder above the caller's. */
export function homes(context: HomeContext): string[] {
  const agentHome = agentHomeOf(context)
  const folders = new Set([join(agentHome, 'sessions'), ...chosenFolders(agentHome, context)])
  const usersSetting = settingIn(agentHome)
  for (let cwd = context.cwd; cwd !== undefined && dirname(cwd) !== cwd;) {
    cwd = dirname(cwd)
    const above = { ...context, cwd }
    for (const folder of [...projectsFolder(above), ...folderOf(usersSetting, above).filter(existsSync)])
      folders.add(folder)
  }
  return [...folders]
}
