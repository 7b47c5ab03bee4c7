import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { builtInFormats } from '@verbatim/log-format'
import { type Machine, openMachine } from '@verbatim/retention/machine'
import { placesIn } from '@verbatim/retention/places'
import { LOG_FOLDERS, SampleHome } from '@verbatim/sample-logs'

export const FIRST_RELEASE = fileURLToPath(new URL('../../fixtures/first-release', import.meta.url))

/** A sample home with the sessions that the first release handed off and compacted, and their sources. */
export function homeOfFirstRelease(): SampleHome {
  const home = new SampleHome()
  for (const agent of ['claude-code', 'codex', 'pi'] as const)
    cpSync(join(FIRST_RELEASE, agent), join(home.path, LOG_FOLDERS[agent]), { recursive: true })
  return home
}

/** The machine that the command sees when it runs in a sample home. */
export function machineOf({ path, env }: SampleHome): Machine {
  const folder = join(path, 'verbatim')
  const places = placesIn({ config: folder, cache: folder, data: folder })
  return openMachine({ places, formats: builtInFormats, configuredHomes: [], userHome: path, env })
}
