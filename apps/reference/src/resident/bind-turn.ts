import { AppError } from '@verbatim/retention/errors'
import { type KeptLog, type Logs, mainLogOf, sessionScope } from '@verbatim/retention/machine'
import { type BoundTurn, boundTurnOf, type Pursuits } from './pursuits.js'

export async function findMainLog(logs: Logs, session: string): Promise<KeptLog> {
  return mainLogOf(await sessionScope(logs, session), session)
}

/** Finds a turn of an agent's session, by default its latest, and checks that no settled step has it already. */
export async function bindTurn(
  logs: Logs,
  pursuits: Pursuits,
  id: string,
  session: string,
  turn: string | undefined,
): Promise<BoundTurn> {
  const { file } = await findMainLog(logs, session)
  const bound = await logs.index.withLog(file, async (log): Promise<BoundTurn | undefined> => {
    const turnId = turn ?? log.latestTurnId
    if (turnId === undefined || !(await logs.index.mayHoldTurn(file, turnId))) return undefined
    return {
      logPath: file.name,
      logKey: log.head.key,
      sessionId: log.head.session.sessionId,
      turnId,
      throughSeq: log.lastSeq,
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
