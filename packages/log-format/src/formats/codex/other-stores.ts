import { join } from 'node:path'
import type { HomeContext } from '../../format.js'
import { entriesOf } from '../agent-files.js'

/** Files that all sessions share: the sessions' names, every prompt, what Codex has learnt from them, and its own log. */
const SHARED = ['session_index.jsonl', 'history.jsonl', 'memories', 'log']
/** The names of Codex's databases hold a schema's number, as in `state_5.sqlite`. Recent rows are in the WAL. */
const DATABASE = /\.sqlite(?:-wal)?$/

export function otherStores(sessionId: string, home: string, env: HomeContext['env']): string[] {
  const databaseFolders = [home, join(home, 'sqlite'), env.CODEX_SQLITE_HOME || home]
  return [
    ...databaseFolders.flatMap((folder) => entriesOf(folder, (name) => DATABASE.test(name))),
    ...SHARED.map((name) => join(home, name)),
    ...entriesOf(join(home, 'shell_snapshots'), (name) => name.startsWith(sessionId)),
  ]
}
