import { holdsRandomId } from '@verbatim/log-format'
import { type KeptLog, type KeptScope, type Logs, scopeAmongKnown } from '@verbatim/retention/machine'
import { withHistory, withSubAgents } from '@verbatim/text-evidence/lineage'
import { foldersOf, Placing } from './placing.js'
import { projectAround } from './project.js'
import { SeenFolders } from './seen-folders.js'

export interface ProjectScope extends KeptScope {
  /** The logs outside it whose folder is gone. Nothing says whose they are, so they may be this project's. */
  strays?(): KeptLog[]
}

/** Notes which repository each folder of these logs is in, while that can be seen. */
export function noteFolders({ places }: Logs, logs: readonly KeptLog[]): void {
  const seen = new SeenFolders(places.seenFolders)
  seen.see(new Set(logs.flatMap(foldersOf)))
  seen.save()
}

/** The sessions that worked in the project around the current folder, and the history that they point to. */
export function projectScope(logs: Logs): Promise<ProjectScope> {
  const { index } = logs
  return scopeAmongKnown(logs, async ({ known, problems }): Promise<ProjectScope> => {
    const project = projectAround(process.cwd())
    const startedHere = ({ summary: { session } }: KeptLog): boolean =>
      session.cwd !== undefined && project.holds(session.cwd)
    const others = await index.withFolders(
      known.filter((log) => !startedHere(log)),
      problems,
    )
    const all = [...known.filter(startedHere), ...others]
    const seen = new SeenFolders(logs.places.seenFolders)
    const placing = new Placing(project, seen, new Set(all.flatMap(foldersOf)))
    const undecided = others.filter((log) => placing.needsTime(log))
    for await (const log of index.upToDate(undecided, problems))
      all[all.findIndex(({ file }) => file === log.file)] = log
    const own = withTheirSessions(
      all.filter((log) => placing.holds(log, index.formatOf(log.summary))),
      all,
    )
    seen.save()
    const scope = await withHistory(index, { name: `the project ${project.root}`, logs: own, problems }, all)
    function strays(): KeptLog[] {
      const inScope = new Set(own)
      return all.filter((log) => !inScope.has(log) && foldersOf(log).some(placing.isGone))
    }
    return { ...scope, strays }
  })
}

/** A session's other logs go with it, wherever they ran: its sub-agents', and a stub that holds its title. */
function withTheirSessions(own: readonly KeptLog[], all: readonly KeptLog[]): KeptLog[] {
  const mains = own.filter(({ summary: { session } }) => session.logId === undefined)
  const ids = new Set(mains.map(({ summary }) => summary.session.sessionId))
  const placed = new Set(own)
  // Short ids repeat among sessions that have nothing to do with each other.
  const isOurs = (id: string | undefined): boolean => id !== undefined && ids.has(id) && holdsRandomId(id)
  const kin = all.filter((log) => {
    const { sessionId, parentSessionId } = log.summary.session
    return !placed.has(log) && (isOurs(sessionId) || isOurs(parentSessionId))
  })
  return kin.length === 0 ? [...own] : [...new Set([...own, ...withSubAgents(kin, all)])]
}
