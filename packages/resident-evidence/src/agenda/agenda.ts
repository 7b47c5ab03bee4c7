import { randomUUID } from 'node:crypto'
import * as z from 'zod/mini'
import { parseOptions, ResidentError } from '../errors.js'
import type { ResidentHistorySource, SettlementKind } from '../history.js'
import { id, kind, whole } from '../schemas.js'
import { agendaHistory } from './agenda-history.js'
import {
  type Binding,
  binding,
  encodeRevision,
  MAX_PURSUITS,
  note,
  type Owner,
  type Pursuit,
  pursuitId,
  pursuitIn,
  type Revision,
} from './revision.js'
import { RevisionReader } from './revision-reader.js'
import type { RevisionStore } from './revision-store.js'
import * as rules from './rules.js'

export interface AgendaOptions extends Owner {
  readonly store: RevisionStore
}

export interface Claim {
  readonly pursuitId: string
  readonly claimId: string
  readonly step: number
  /** The history that this step may consult. */
  readonly throughRevision: number
  readonly wakes: readonly string[]
}

export interface Settlement {
  readonly revision: number
  readonly claimId: string
  readonly step: number
  readonly kind: SettlementKind
  readonly summary: string
  /** Unix milliseconds. */
  readonly at: number
  readonly binding?: Binding
}

/** One agent's pursuits. A change that resolves is durable, and is the revision that it gives. */
export interface Agenda {
  state(): Promise<{ readonly revision: number; readonly pursuits: readonly Pursuit[] }>
  add(pursuitId: string): Promise<number>
  /** Leaves an input for the next step, and unblocks the pursuit. */
  wake(pursuitId: string, input: string): Promise<number>
  /** Of those who race for a step, one gets it and the others `wrong_phase`. */
  claim(pursuitId: string, binding?: Binding): Promise<Claim>
  /** A `binding` here replaces the claim's. */
  settle(
    claim: Pick<Claim, 'pursuitId' | 'claimId'>,
    outcome: { kind: SettlementKind; summary: string; binding?: Binding },
  ): Promise<number>
  /** Frees a pursuit whose step will never be settled. Nothing of that step can be consulted. */
  giveUp(claim: Pick<Claim, 'pursuitId' | 'claimId'>): Promise<number>
  /** The settlements at or below a revision, newest first. A damaged revision is left out, and `onDamaged` hears of it. */
  settlements(
    pursuitId: string,
    throughRevision: number,
    options?: { readonly onDamaged?: (revision: number) => void },
  ): AsyncIterable<Settlement>
  history(pursuitId: string, throughRevision: number): ResidentHistorySource
}

const request = z.object({
  pursuitId,
  input: z.optional(note),
  binding: z.optional(binding),
  throughRevision: z.optional(whole(0)),
})
const outcome = z.object({ kind, summary: note, binding: z.optional(binding) }, 'an object')

type Change = (pursuit: Pursuit, revision: number) => Promise<{ pursuit: Pursuit; event: Revision['event'] }>

export function createAgenda({ store, ...given }: AgendaOptions): Agenda {
  const owner = parseOptions(z.object({ tenantId: id, agentKey: id }), given)

  async function load(number: number): Promise<Revision> {
    const found = await new RevisionReader(store, owner).revision(number)
    if (found) return found
    throw new ResidentError(
      'agenda_damaged',
      `Revision ${number} is missing, damaged, another agent's, or of a later version. Restore it, or upgrade.`,
    )
  }

  async function latest(): Promise<Revision | undefined> {
    const number = await store.latest()
    return number === 0 ? undefined : load(number)
  }

  const inputsOf = (wakes: readonly number[]): Promise<string[]> =>
    Promise.all(wakes.map(load)).then((found) =>
      found.map(({ event }) => ('input' in event && event.input) || ''),
    )

  /** Whoever loses a race for a revision applies the rules again to the winner's state. */
  async function publish(wanted: string, change: Change, isNew = false): Promise<number> {
    for (;;) {
      const before = await latest()
      const revision = (before?.revision ?? 0) + 1
      const others = before?.pursuits ?? []
      const current = isNew ? rules.added(pursuitIn(before, wanted), wanted) : pursuitIn(before, wanted)
      if (!current) throw new ResidentError('unknown_pursuit', `There is no pursuit ${wanted}. Add it first.`)
      if (isNew && others.length >= MAX_PURSUITS)
        throw new ResidentError(
          'agenda_full',
          `An agenda holds ${MAX_PURSUITS} pursuits. Start another agenda.`,
        )
      const { pursuit, event } = await change(current, revision)
      const pursuits = isNew
        ? [...others, pursuit]
        : others.map((other) => (other.id === wanted ? pursuit : other))
      if (
        await store.publish(revision, encodeRevision({ ...owner, revision, at: Date.now(), event, pursuits }))
      )
        return revision
    }
  }

  return {
    async state() {
      const found = await latest()
      return { revision: found?.revision ?? 0, pursuits: found?.pursuits ?? [] }
    },

    async add(pursuitId) {
      parseOptions(request, { pursuitId })
      return publish(pursuitId, async (pursuit) => ({ pursuit, event: { type: 'add', pursuitId } }), true)
    },

    async wake(pursuitId, input) {
      parseOptions(request, { pursuitId, input })
      return publish(pursuitId, async (pursuit, revision) => ({
        pursuit: rules.woken(pursuit, revision),
        event: { type: 'wake', pursuitId, input },
      }))
    },

    async claim(pursuitId, bound) {
      parseOptions(request, { pursuitId, binding: bound })
      const claim = { pursuitId, claimId: randomUUID(), step: 0, wakes: [] as string[] }
      const throughRevision = await publish(pursuitId, async (before) => {
        const pursuit = rules.claimed(before, claim.claimId, bound)
        Object.assign(claim, { step: before.steps + 1, wakes: await inputsOf(before.wakes) })
        return { pursuit, event: { type: 'claim', pursuitId } }
      })
      return { ...claim, throughRevision }
    },

    async settle({ pursuitId, claimId }, result) {
      const { kind, summary, binding: bound } = parseOptions(outcome, result)
      return publish(pursuitId, async (before, revision) => {
        const claim = rules.runningClaim(before, claimId)
        const facts = {
          claimId,
          step: before.steps + 1,
          kind,
          summary,
          previous: before.settledAt,
          binding: bound ?? claim.binding,
        }
        return {
          pursuit: rules.settled(before, kind, revision),
          event: { type: 'settle', pursuitId, ...facts, wakes: await inputsOf(claim.wakes) },
        }
      })
    },

    giveUp: ({ pursuitId, claimId }) =>
      publish(pursuitId, async (pursuit) => ({
        pursuit: rules.givenUp(pursuit, claimId),
        event: { type: 'give-up', pursuitId },
      })),

    async *settlements(pursuitId, throughRevision, { onDamaged } = {}) {
      const damaged = new Set<number>()
      for (let revision = Math.min(throughRevision, await store.latest()); revision > 0;) {
        const reader = new RevisionReader(store, owner)
        const { settlement, next } = await reader.stepDown(revision, pursuitId)
        for (const number of reader.unavailableRevisions) {
          if (!damaged.has(number)) onDamaged?.(number)
          damaged.add(number)
        }
        if (settlement) {
          const { claimId, step, kind, summary, at, binding } = settlement
          yield { revision, claimId, step, kind, summary, at, binding }
        }
        revision = next
      }
    },

    history(pursuitId, throughRevision) {
      parseOptions(request, { pursuitId, throughRevision: throughRevision ?? null })
      return agendaHistory(store, { ...owner, pursuitId, throughRevision })
    },
  }
}
