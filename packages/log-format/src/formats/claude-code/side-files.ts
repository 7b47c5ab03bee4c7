import { existsSync, realpathSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, dirname, join, sep, win32 } from 'node:path'
import type { SideFile } from '../../format.js'

const PERSISTED = '<persisted-output>'
const SAVED_TO = /^<persisted-output>\n[^\n]{0,100}saved to: ([^\n]+)/
const OVER_TOKEN_LIMIT = /^Error: result \([^\n]{0,200} Output has been saved to ([^\n]+?)\.?(?:\n|$)/
const IN_BACKGROUND =
  /^(?:<bash-stdout>)?Command [^\n]{0,200}background[^\n]{0,200} written to: [^\n]*?([\w-]{1,64}\.output)\b/
const TASK_OUTPUT = /^[\w-]{1,64}\.output$/

export function isPersisted(text: string): boolean {
  return text.startsWith(PERSISTED)
}

export function sideFileAt(path: string | undefined): SideFile | undefined {
  return path ? { name: win32.basename(path) } : undefined
}

/** The file that has the whole of a text, if the text is the notice and the preview that the model got in its place. */
export function persistedFileOf(text: string): SideFile | undefined {
  return sideFileAt(SAVED_TO.exec(text)?.[1])
}

/** The file that has an output, if the model got only a notice of where it is. */
export function noticedFileOf(text: string, backgroundTaskId: string | undefined): SideFile | undefined {
  const path = OVER_TOKEN_LIMIT.exec(text)?.[1] ?? IN_BACKGROUND.exec(text)?.[1]
  return sideFileAt(path ?? (backgroundTaskId && `${backgroundTaskId}.output`))
}

/** The folders in which the agent keeps each project's temporary files. */
export function temporaryFolders(): string[] {
  const name = process.getuid ? `claude-${process.getuid()}` : 'claude'
  return [...new Set([tmpdir(), '/tmp'])].map((folder) => join(folder, name))
}

export function sideFolder(logPath: string, name?: string): string {
  // A sub-agent's log lies inside its session's folder, and shares the side files there.
  const subAgents = logPath.lastIndexOf(`${sep}subagents${sep}`)
  const session =
    subAgents >= 0 ? logPath.slice(0, subAgents) : join(dirname(logPath), basename(logPath, '.jsonl'))
  return (
    (name !== undefined && TASK_OUTPUT.test(name) && taskFolderOf(session, name)) ||
    join(session, 'tool-results')
  )
}

/** A background command's output is in the temporary folder. Older versions share one folder among a project's sessions. */
function taskFolderOf(session: string, name: string): string | undefined {
  const project = basename(dirname(session))
  for (const temporary of temporaryFolders()) {
    const inside = [join(project, basename(session), 'tasks'), join(project, 'tasks')].find((folder) =>
      existsSync(join(temporary, folder, name)),
    )
    // The temporary folder may itself be a link, as on macOS.
    if (inside) return join(realpathSync.native(dirname(temporary)), basename(temporary), inside)
  }
  return undefined
}
