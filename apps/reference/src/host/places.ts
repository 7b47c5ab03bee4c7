import { join, resolve } from 'node:path'
import envPaths from 'env-paths'

export interface Places {
  readonly configFile: string
  /** These three are disposable. */
  readonly compiledCode: string
  readonly index: string
  readonly turnIndex: string
  readonly nativeLogs: string
  readonly agendas: string
  readonly archive: string
  /** Notes of the folders of logs that were archived from or written to. */
  readonly homes: string
  /** A SQLite file, or a PostgreSQL URL. */
  readonly catalog: string
  readonly tombstones: string
  /** The journals of erasures that are under way. */
  readonly erasing: string
  readonly lock: string
}

/** Everything that the app writes is under `VERBATIM_HOME`, or else in the platform's usual folders. */
export function findPlaces(): Places {
  const home = process.env.VERBATIM_HOME ? resolve(process.env.VERBATIM_HOME) : undefined
  const { config, cache, data } = home
    ? { config: home, cache: home, data: home }
    : envPaths('verbatim', { suffix: '' })
  return {
    configFile: join(config, 'config.json'),
    index: join(cache, 'index'),
    compiledCode: join(cache, 'compiled-code'),
    turnIndex: join(cache, 'turn-index'),
    nativeLogs: join(data, 'logs'),
    agendas: join(data, 'agendas'),
    archive: join(data, 'archive', 'v1'),
    homes: join(data, 'homes'),
    catalog: process.env.VERBATIM_CATALOG || join(data, 'catalog.db'),
    tombstones: join(data, 'forgotten.json'),
    erasing: join(data, 'erasing'),
    lock: join(data, 'lock'),
  }
}
