import { join } from 'node:path'
import { sha256 } from '@verbatim/log-format'
import {
  type Agenda,
  type Binding,
  type Claim,
  createAgenda,
  diskRevisionStore,
  type Pursuit,
  ResidentError,
} from '@verbatim/resident-evidence'
import { AppError } from '@verbatim/retention/errors'
import type { Places } from '@verbatim/retention/places'
import * as z from 'zod/mini'
import { projectAround } from '../host/project.js'
import { noteStep } from './workflow-runs.js'

export const TENANT = 'local'

const boundTurn = z.object({
  logPath: z.string(),
  /** It finds the log again after the agent has moved or compressed it. */
  logKey: z.string(),
  sessionId: z.string(),
  turnId: z.string(),
  /** The log's last line when the step was settled. What the turn logs after that is not the step's. */
  throughSeq: z.int(),
})

/** The turn that performed a settled step, as the agenda stores it. */
export type BoundTurn = z.infer<typeof boundTurn>

export function boundTurnOf(binding: Binding | undefined): BoundTurn | undefined {
  return boundTurn.safeParse(binding).data
}

export function shortHash(text: string): string {
  return sha256(Buffer.from(text)).toString('hex', 0, 10)
}

/** The pursuits of the project around the current folder. */
export class Pursuits {
  readonly projectId = projectAround(process.cwd()).root
  readonly agenda: Agenda

  constructor(
    readonly places: Places,
    readonly onWarning?: (message: string) => void,
  ) {
    this.agenda = createAgenda({
      store: diskRevisionStore(join(places.agendas, shortHash(this.projectId))),
      tenantId: TENANT,
      agentKey: this.projectId,
    })
  }

  async find(id: string): Promise<Pursuit | undefined> {
    return (await this.agenda.state()).pursuits.find((pursuit) => pursuit.id === id)
  }

  /** With the revision at which it was found. */
  async get(id: string): Promise<{ pursuit: Pursuit; revision: number }> {
    const { pursuits, revision } = await this.agenda.state()
    const pursuit = pursuits.find((candidate) => candidate.id === id)
    if (pursuit) return { pursuit, revision }
    throw new AppError(
      `This project (${this.projectId}) has no pursuit called ${id}. List them with: verbatim resident list`,
    )
  }

  /** The claim that is running. `claimId`, if given, must be it. */
  async running(
    id: string,
    claimId?: string,
  ): Promise<{ pursuitId: string; claimId: string; binding?: Binding }> {
    const { claim } = (await this.get(id)).pursuit
    if (claim) return { pursuitId: id, claimId: claimId ?? claim.id, binding: claim.binding }
    throw new AppError(`No step of ${id} is claimed. Start one with: verbatim resident claim ${id}`)
  }

  /** @returns The agenda's new revision. */
  async giveUp(running: { pursuitId: string; claimId: string; binding?: Binding }): Promise<number> {
    const revision = await this.agenda.giveUp(running)
    const sessionId = running.binding?.sessionId
    if (typeof sessionId === 'string') await noteStep(this, running, sessionId, 'failed')
    return revision
  }

  /** Claims the next step, adding the pursuit if it is new. */
  async claim(id: string, binding: Binding, wake: string | undefined): Promise<Claim> {
    // Another process may add it first, which is as good.
    if (!(await this.find(id)))
      await this.agenda.add(id).catch((error) => (isWrongPhase(error) ? undefined : Promise.reject(error)))
    if (wake !== undefined) await this.agenda.wake(id, wake)
    try {
      return await this.agenda.claim(id, binding)
    } catch (error) {
      const phase = isWrongPhase(error) ? (await this.find(id))?.phase : undefined
      if (phase === 'running')
        throw new AppError(
          `A step of ${id} is claimed already. Settle it, or if it is dead: verbatim resident give-up ${id}`,
        )
      throw phase === 'blocked'
        ? new AppError(`The pursuit ${id} is blocked. Add --wake TEXT to go on.`)
        : error
    }
  }
}

function isWrongPhase(error: unknown): boolean {
  return error instanceof ResidentError && error.code === 'wrong_phase'
}
