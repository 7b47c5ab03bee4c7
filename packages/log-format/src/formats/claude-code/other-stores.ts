import { join } from 'node:path'
import { entriesOf } from '../agent-files.js'
import { temporaryFolders } from './side-files.js'

/** Files that all sessions share: every prompt, the long texts pasted into prompts, and plans. */
const SHARED = ['history.jsonl', 'paste-cache', 'plans']
/** Folders in which the name of each entry starts with its session's id. */
const BY_SESSION = ['file-history', 'image-cache', 'todos', 'tasks', 'debug', 'session-env']

export function otherStores(sessionId: string, home: string): string[] {
  const projects = temporaryFolders().flatMap((folder) => entriesOf(folder, () => true))
  return [
    ...projects.map((project) => join(project, sessionId)),
    ...SHARED.map((name) => join(home, name)),
    ...BY_SESSION.flatMap((folder) => entriesOf(join(home, folder), (name) => name.startsWith(sessionId))),
  ]
}
