import { existsSync, realpathSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, dirname, join, sep, win32 } from 'node:path'
import type { Part, SideFile } from '../../format.js'

const PERSISTED = '<persisted-output>'
const SAVED_TO = /^<persisted-output>\n[^\n]{0,100}saved to: ([^\n]+)/
const OVER_TOKEN_LIMIT = /^Error: result \([^\n]{0,200} Output has been saved to ([^\n]+?)\.?(?:\n|$)/
const AFTER_EXIT_CODE = /^Exit code \d+\n<persisted-output>\n[^\n]{0,100}saved to: ([^\n]+)/
const IN_BACKGROUND = /^Command [^\n]{0,200}background[^\n]{0,200} written to: [^\n]*?([\w-]{1,64})\.output\b/
/** The id of a command's task starts with b. A sub-agent's task has its log for its output. */
const MONITORED = /^Monitor started \(task (b[\w-]{1,63})/
const END_OF_TASK = /\[Truncated\. Full output: [^\n\]]{0,500}?[\\/](b[\w-]{1,63})\.output\]/
/** `END_OF_TASK` stands near a result's start, before the output. */
const HEADER_UNITS = 1000
const TASK_OUTPUT = /^[\w-]{1,64}\.output$/

export function isPersisted(text: string): boolean {
  return text.startsWith(PERSISTED)
}

/** The agent saves a result that is a list of blocks as `.json`, and any other as `.txt`. */
export function sideFileAt(path: string | undefined): SideFile | undefined {
  if (!path) return undefined
  const name = win32.basename(path)
  return name.endsWith('.json') ? { name, holdsBlocks: true } : { name }
}

/** The file that has the whole of a text, if the text is the notice and the preview that the model got in its place. */
export function persistedFileOf(text: string): SideFile | undefined {
  return sideFileAt(SAVED_TO.exec(text)?.[1])
}

/** A result that stands for the output in a file, if the model got only a notice of where that is. */
export function noticedOutputOf(text: string, backgroundTaskId?: string): Part | undefined {
  const header = text.slice(0, HEADER_UNITS)
  const output = { source: 'tool_result', text: '', truncated: true } as const
  const saved = sideFileAt((OVER_TOKEN_LIMIT.exec(header) ?? AFTER_EXIT_CODE.exec(header))?.[1])
  if (saved)
    return {
      ...output,
      sideFile: { ...saved, holdsBlocks: header.includes('\nFormat: JSON array') || saved.holdsBlocks },
    }
  const taskId =
    (IN_BACKGROUND.exec(header) ?? MONITORED.exec(header) ?? END_OF_TASK.exec(header))?.[1] ??
    backgroundTaskId
  if (taskId === undefined || !TASK_OUTPUT.test(`${taskId}.output`)) return undefined
  return {
    ...output,
    sideFile: { name: `${taskId}.output`, grows: true },
    eventKey: `output of task ${taskId}`,
  }
}

/** The folders in which the agent keeps each project's temporary files. */
export function temporaryFolders(): string[] {
  const name = process.getuid ? `claude-${process.getuid()}` : 'claude'
  return [...new Set([tmpdir(), '/tmp'])].map((folder) => join(folder, name))
}

/** A sub-agent's log lies inside its session's folder, and shares the side files there. */
function sessionFolderOf(logPath: string): string {
  const subAgents = logPath.lastIndexOf(`${sep}subagents${sep}`)
  return subAgents >= 0 ? logPath.slice(0, subAgents) : join(dirname(logPath), basename(logPath, '.jsonl'))
}

export function sideFolder(logPath: string): string {
  return join(sessionFolderOf(logPath), 'tool-results')
}

/** A background command's output is in the temporary folder. Older versions share one folder among a project's sessions. */
export function otherSideFolder(logPath: string, name: string): string | undefined {
  if (!TASK_OUTPUT.test(name)) return undefined
  const session = sessionFolderOf(logPath)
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
