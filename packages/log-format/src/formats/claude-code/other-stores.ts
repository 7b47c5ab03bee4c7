import { join } from 'node:path'
import { entriesOf } from '../folder-entries.js'

/** All sessions share these: every prompt, the long texts pasted into prompts, and plans. */
const SHARED = ['history.jsonl', 'paste-cache', 'plans']
/** In these, the name of each file or folder starts with its session's id. */
const BY_SESSION = ['file-history', 'image-cache', 'todos', 'tasks', 'debug', 'session-env']

export function otherStores(sessionId: string, home: string): string[] {
  return [
    ...SHARED.map((name) => join(home, name)),
    ...BY_SESSION.flatMap((folder) => entriesOf(join(home, folder), (name) => name.startsWith(sessionId))),
  ]
}
