import { homedir } from 'node:os'
import { builtInFormats } from '@verbatim/log-format'
import type { MachineSettings } from '@verbatim/retention/machine'
import type { Places } from '@verbatim/retention/places'
import { versionAt } from '@verbatim/retention/store'

/** What the config file and the environment say. The file's reader is loaded only if there is one. */
export async function readSettings(places: Places): Promise<MachineSettings> {
  const hasConfig = versionAt(places.configFile) !== ''
  const { formats, homes } = hasConfig
    ? (await import('./config.js')).readConfig(places.configFile)
    : { formats: builtInFormats, homes: [] }
  return {
    places,
    formats,
    configuredHomes: homes,
    userHome: homedir(),
    env: process.env,
    cwd: currentFolder(),
  }
}

/** A command that names its scope works in a folder that has been deleted. */
function currentFolder(): string | undefined {
  try {
    return process.cwd()
  } catch {
    return undefined
  }
}

/** The environment for a command that this process starts. */
export function environmentWith(more: Readonly<Record<string, string>>): NodeJS.ProcessEnv {
  return { ...process.env, ...more }
}
