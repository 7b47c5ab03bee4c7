import { createMatcher, parseQuery } from '@verbatim/matcher'
import { type OpenLog, Search } from '@verbatim/session-evidence/engine'
import { AppError } from '../app-error.js'
import type { Logs } from '../sessions/logs.js'
import { mainLogIn, resolveScope, type ScopedLog } from '../sessions/scope.js'
import { type BoundTurn, boundTurnOf, type Pursuits } from './pursuits.js'

export async function mainLogOf(logs: Logs, session: string): Promise<ScopedLog> {
  return mainLogIn((await resolveScope(logs, { session })).logs, session)
}

/** Finds a turn of an agent's session, by default its latest, and checks that no settled step has it already. */
export async function bindTurn(
  logs: Logs,
  pursuits: Pursuits,
  id: string,
  session: string,
  turn: string | undefined,
): Promise<BoundTurn> {
  const { file } = await mainLogOf(logs, session)
  const bound = await logs.open(file, async (log): Promise<BoundTurn | undefined> => {
    const turnId: string | undefined = turn ?? JSON.parse(log.entry.end.state).turnId
    if (turnId === undefined || !(await hasTurn(log, turnId))) return undefined
    return {
      logPath: file.path,
      logKey: log.head.key,
      sessionId: log.head.session.sessionId,
      turnId,
      throughSeq: log.entry.end.seq - 1,
    }
  })
  if (!bound)
    throw new AppError(
      `The session ${session} has no ${turn === undefined ? 'current turn' : `turn ${turn}`}. Name one with --turn; verbatim show --json gives their ids.`,
    )
  for await (const { step, binding } of pursuits.agenda.settlements(id, Infinity)) {
    const earlier = boundTurnOf(binding)
    if (earlier?.logKey !== bound.logKey || earlier.turnId !== bound.turnId) continue
    throw new AppError(
      `That turn is step ${step} already. Name the new turn's session, or if there was none: verbatim resident give-up ${id}`,
    )
  }
  return bound
}

function hasTurn({ index, entry }: OpenLog, turnId: string): Promise<boolean> {
  return index.hasCandidateIn(
    entry.runs,
    new Search(createMatcher(parseQuery({})), { turnId }, 'oldest').forTurn,
  )
}
