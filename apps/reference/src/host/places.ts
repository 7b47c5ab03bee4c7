import { resolve } from 'node:path'
import { type Places, placesIn } from '@verbatim/retention/places'
import envPaths from 'env-paths'

/** Everything that the app writes is under `VERBATIM_HOME`, or else in the platform's usual folders. */
export function findPlaces(): Places {
  const { VERBATIM_HOME, VERBATIM_CATALOG } = process.env
  const home = VERBATIM_HOME ? resolve(VERBATIM_HOME) : undefined
  const folders = home ? { config: home, cache: home, data: home } : envPaths('verbatim', { suffix: '' })
  return placesIn(folders, VERBATIM_CATALOG)
}
