import { ResidentError } from '../errors.js'
import type { SettlementKind } from '../history.js'
import { type Binding, MAX_WAKES, type Pursuit } from './revision.js'

// What each event does to a pursuit. They are pure, and the same over every store.

export function added(existing: Pursuit | undefined, id: string): Pursuit {
  if (existing)
    throw new ResidentError('wrong_phase', `The pursuit ${id} exists already. Claim it, or use another id.`)
  return { id, phase: 'waiting', steps: 0, settledAt: 0, wakes: [] }
}

/** A wake during a step waits for the next one. */
export function woken(pursuit: Pursuit, revision: number): Pursuit {
  if (pursuit.phase === 'complete') throw refusal(pursuit)
  if (pursuit.wakes.length + (pursuit.claim?.wakes.length ?? 0) >= MAX_WAKES) {
    throw new ResidentError(
      'agenda_full',
      `The pursuit ${pursuit.id} has ${MAX_WAKES} wakes waiting. Settle a step first.`,
    )
  }
  return {
    ...pursuit,
    phase: pursuit.phase === 'blocked' ? 'waiting' : pursuit.phase,
    wakes: [...pursuit.wakes, revision],
  }
}

export function claimed(pursuit: Pursuit, claimId: string, binding: Binding | undefined): Pursuit {
  if (pursuit.phase !== 'waiting') throw refusal(pursuit)
  return { ...pursuit, phase: 'running', wakes: [], claim: { id: claimId, wakes: pursuit.wakes, binding } }
}

export function settled(pursuit: Pursuit, kind: SettlementKind, revision: number): Pursuit {
  const phase = kind === 'wait' || (kind === 'blocked' && pursuit.wakes.length > 0) ? 'waiting' : kind
  return { ...pursuit, phase, steps: pursuit.steps + 1, settledAt: revision, claim: undefined }
}

/** The step never happened, so its wakes go back. */
export function givenUp(pursuit: Pursuit, claimId: string): Pursuit {
  return {
    ...pursuit,
    phase: 'waiting',
    wakes: [...runningClaim(pursuit, claimId).wakes, ...pursuit.wakes],
    claim: undefined,
  }
}

export function runningClaim(pursuit: Pursuit, claimId: string): NonNullable<Pursuit['claim']> {
  if (pursuit.claim?.id === claimId) return pursuit.claim
  throw new ResidentError(
    'wrong_phase',
    `That claim is not running on the pursuit ${pursuit.id}: it was settled or given up. Claim a new step.`,
  )
}

function refusal({ id, phase }: Pursuit): ResidentError {
  const next =
    phase === 'running'
      ? 'Wait for its step, or give up the claim if that is dead.'
      : phase === 'blocked'
        ? 'Wake it first.'
        : 'Start a new pursuit.'
  return new ResidentError('wrong_phase', `The pursuit ${id} is ${phase}. ${next}`)
}
