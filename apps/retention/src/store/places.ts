import { join } from 'node:path'

/** Where Verbatim keeps each thing that it writes. */
export interface Places {
  readonly configFile: string
  /** These two are disposable. */
  readonly compiledCode: string
  readonly index: string
  /** Nothing writes here. An earlier version kept a cache of logged text in it, which an erasure has to delete. */
  readonly oldTurnIndex: string
  readonly nativeLogs: string
  readonly agendas: string
  readonly archive: string
  /** Notes of the folders of logs that were archived from or written to. */
  readonly homes: string
  /** Which repository each session's folder was in, for when the folder is gone. */
  readonly seenFolders: string
  /** A SQLite file, or a PostgreSQL URL. */
  readonly catalog: string
  /** The user has named the catalog, in place of the usual file. */
  readonly isCatalogNamed: boolean
  readonly tombstones: string
  /** The journals of erasures that are under way. */
  readonly erasing: string
  readonly lock: string
}

export interface BaseFolders {
  readonly config: string
  readonly cache: string
  readonly data: string
}

export function placesIn({ config, cache, data }: BaseFolders, namedCatalog?: string): Places {
  return {
    configFile: join(config, 'config.json'),
    index: join(cache, 'index'),
    compiledCode: join(cache, 'compiled-code'),
    oldTurnIndex: join(cache, 'turn-index'),
    nativeLogs: join(data, 'logs'),
    agendas: join(data, 'agendas'),
    archive: join(data, 'archive', 'v1'),
    homes: join(data, 'homes'),
    seenFolders: join(data, 'seen-folders.json'),
    catalog: namedCatalog || join(data, 'catalog.db'),
    isCatalogNamed: Boolean(namedCatalog),
    tombstones: join(data, 'forgotten.json'),
    erasing: join(data, 'erasing'),
    lock: join(data, 'lock'),
  }
}
