// What a command says when text that the user may mean lies just outside what they asked for.
import { type KeptLog, logSetOf, type Machine } from '@verbatim/retention/machine'
import type { Match, ScanRequest } from '@verbatim/text-evidence'
import { counted, shortId, widerKindOf } from '@verbatim/text-evidence/display'
import type { ProjectScope } from '../host/project-scope.js'
import { evidenceOver } from '../host/scope.js'
import { say } from './terminal.js'

/** Those sessions may be many, and not indexed, and the user did not ask for them. */
const LOOK_MS = 1000
const WHY = 'as after a repository is renamed or a worktree removed'

/** After a search of a project has found nothing. */
export async function sayStrayMatches(
  machine: Machine,
  scope: ProjectScope,
  request: ScanRequest,
): Promise<void> {
  const logs = scope.strays?.() ?? []
  if (logs.length === 0) return
  let first: Match | undefined
  const strays = logSetOf(machine, {}, async () => ({ logs, problems: [] }))
  const { stoppedBy } = await evidenceOver(machine, strays).scan(
    { ...request, timeLimitMs: LOOK_MS },
    ({ match }) => {
      first ??= match
      return false
    },
  )
  if (!first && stoppedBy) say(`There are sessions whose folder is gone, ${WHY}. Add --all to search them.`)
  if (!first) return
  const { logPath, sessionId } = first
  const folder = logs.find(({ file }) => file.name === logPath)?.summary.session.cwd
  say(
    `There are matches in sessions whose folder is gone, ${WHY}. The latest ran in ${folder}. Add --all, or --session ${shortId(sessionId)}.`,
  )
}

/** After a list of a project's sessions has come out empty. */
export function sayStraySessions(scope: ProjectScope): void {
  const count = new Set(scope.strays?.().map(({ summary }) => summary.session.sessionId)).size
  if (count > 0) say(`--all also lists ${counted(count, 'session')} whose folder is gone, ${WHY}.`)
}

/** Each agent has its own names for its tools, so a search by one name misses the other agents' calls. */
export function sayToolKinds(tools: readonly string[], logs: readonly KeptLog[]): void {
  if (logs.every(({ summary }) => summary.format === logs[0]?.summary.format)) return
  for (const name of tools) {
    const kind = widerKindOf(name)
    if (kind && !tools.includes(kind))
      say(`--tool ${name} is one tool's name, and other agents have others. --tool ${kind} finds them all.`)
  }
}
