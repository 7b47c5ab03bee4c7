import { existsSync } from 'node:fs'
import { LogError } from '@verbatim/log-format'
import { AppError } from '@verbatim/retention/errors'
import {
  type KeptFile,
  type KeptLog,
  type KeptScope,
  type Logs,
  logSetOf,
  type Machine,
  namedScope,
  wholeScope,
} from '@verbatim/retention/machine'
import type { Problem, Step, TextEvidence } from '@verbatim/text-evidence'
import type { EvidenceAccess } from '@verbatim/text-evidence/tools'
import { errorText } from '../host/advice.js'
import type { Host } from '../host/host.js'
import { evidenceOver } from '../host/scope.js'
import { type BoundTurn, boundTurnOf, Pursuits } from './pursuits.js'

/** The steps that one log performed, by the id of each one's turn. */
interface StepsInLog extends Pick<BoundTurn, 'logKey' | 'logPath'> {
  readonly steps: Map<string, Step>
}

/** What an agenda says of one pursuit's settled steps, up to a fixed revision. */
export interface SettledSteps {
  readonly name: string
  readonly id: string
  readonly byLog: readonly StepsInLog[]
  readonly problems: readonly Problem[]
}

export async function readSteps(
  pursuits: Pursuits,
  pursuit: string,
  throughRevision: number,
): Promise<SettledSteps> {
  const byLog = new Map<string, StepsInLog>()
  const problems: Problem[] = []
  function onDamaged(revision: number): void {
    problems.push({ message: `revision ${revision} of the agenda is damaged or has changed` })
  }
  for await (const { step, binding } of pursuits.agenda.settlements(pursuit, throughRevision, {
    onDamaged,
  })) {
    const bound = boundTurnOf(binding)
    if (!bound) {
      problems.push({ message: `step ${step}: the agenda names no turn for it` })
      continue
    }
    const { logKey, logPath, turnId, throughSeq } = bound
    const own = byLog.get(logKey) ?? { logKey, logPath, steps: new Map() }
    own.steps.set(turnId, { step, throughSeq })
    byLog.set(logKey, own)
  }
  const id = `${pursuits.projectId}\n${pursuit}\n${throughRevision}`
  return { name: `the settled steps of ${pursuit}`, id, byLog: [...byLog.values()], problems }
}

/** The tool results of those steps, and nothing else of their logs. */
export function evidenceOfSteps(machine: Machine, settled: SettledSteps): TextEvidence<KeptFile> {
  const { name, id } = settled
  return evidenceOver(
    machine,
    logSetOf(machine, { name, id }, (logs) => scopeOfSteps(logs, settled)),
  )
}

/** The steps that are settled now. Before its first step a pursuit may not exist, which is no error. */
export async function pursuitAccess(host: Host, pursuit: string): Promise<EvidenceAccess> {
  const pursuits = new Pursuits((await host.machine()).places)
  const settled = await readSteps(pursuits, pursuit, (await pursuits.agenda.state()).revision)
  return { name: settled.name, serve: async (work) => work(evidenceOfSteps(await host.machine(), settled)) }
}

async function scopeOfSteps(logs: Logs, settled: SettledSteps): Promise<KeptScope> {
  let everyLog: KeptScope | undefined
  // The agent may have moved or compressed the log, or the archive may stand in for it.
  async function find({ logKey, logPath }: StepsInLog): Promise<KeptLog> {
    const hasKey = ({ summary }: KeptLog): boolean => summary.key === logKey
    const inPlace = existsSync(logPath) ? (await namedScope(logs, [logPath])).logs.find(hasKey) : undefined
    if (inPlace) return inPlace
    everyLog ??= await wholeScope(logs)
    const moved = everyLog.logs.find(hasKey)
    if (moved) return moved
    throw new AppError(`The log ${logPath} is gone, replaced or forgotten. Restore it to consult this step.`)
  }

  const found: KeptLog[] = []
  const problems = [...settled.problems]
  for (const each of settled.byLog) {
    try {
      found.push({ ...(await find(each)), steps: each.steps })
    } catch (error) {
      if (!(error instanceof AppError || error instanceof LogError)) throw error
      for (const { step } of each.steps.values())
        problems.push({ message: `step ${step}: ${errorText(error)}` })
    }
  }
  return { logs: found, problems }
}
