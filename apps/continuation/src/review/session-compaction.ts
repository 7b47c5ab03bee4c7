import { createHash } from 'node:crypto'
import type { JsonObject, LogFormat, Replacement } from '@verbatim/log-format'
import { AppError } from '@verbatim/retention/errors'
import { homeAround, type MachineSettings } from '@verbatim/retention/machine'
import { buildAtoms } from '../compaction/atoms.js'
import { wrapperOf } from '../compaction/contents.js'
import { addRanges, keepAtoms, sizesOf } from '../compaction/draft.js'
import { CompactionError } from '../compaction/errors.js'
import { commit, type Planning, start } from '../compaction/transaction.js'
import type { Atom, CompressionBlock, DraftPlan } from '../compaction/types.js'
import { Branch, type BranchRecord, isUserCommand } from '../source/branch.js'
import { destinationOf } from '../source/destination.js'
import type { Landing } from '../source/landing.js'
import type { SourceSession } from '../source/source.js'
import { checkNothingLost, type Planned } from './guard.js'
import { type LedgerEntry, placeOf, readLedger } from './ledger.js'
import { type LogContext, readContext } from './log-context.js'
import type { PlanInput } from './plan-input.js'

type Rewriting = LogFormat & Required<Pick<LogFormat, 'rewrite' | 'replaceParts'>>

/** The compaction of a session in any agent's log into a new session. The original is only read. */
export class SessionCompaction {
  readonly atoms: readonly Atom[]
  readonly #planning: Planning

  private constructor(
    private readonly machine: MachineSettings,
    private readonly format: Rewriting,
    readonly branch: Branch,
    private readonly context: LogContext,
    private readonly ledger: readonly LedgerEntry[],
  ) {
    this.atoms = buildAtoms(context.messages)
    const anchorEntryId = context.messages.at(-1)?.entryId ?? ''
    this.#planning = start({ id: this.fingerprint(), anchorEntryId, startedAt: new Date().toISOString() })
  }

  /** It reads all that it needs of the source now, so the result may outlive the operation that found the source. */
  static async of(machine: MachineSettings, source: SourceSession): Promise<SessionCompaction> {
    const { format } = source
    if (!format.rewrite || !format.replaceParts)
      throw new AppError(
        `Sessions of ${format.name} cannot be compacted, since that format cannot rewrite one. Hand the session off instead.`,
        { code: 'cannot_compact' },
      )
    const branch = await Branch.of(source)
    const context = await readContext(branch)
    return new SessionCompaction(machine, format as Rewriting, branch, context, await readLedger(branch))
  }

  get emptyDraft(): DraftPlan {
    return this.#planning.draft
  }

  /**
   * A hash of the first `count` atoms, so that a plan still fits after the session has grown. The last atom may itself
   * grow, so only its first entry counts.
   */
  fingerprint(count = this.atoms.length): string {
    const keys = this.atoms
      .slice(0, count)
      .map((atom, at) => (at < count - 1 ? atom.messageKeys : atom.entryIds[0]))
    return `${count}-${createHash('sha256').update(`${this.branch.origin.logKey} ${keys}`).digest('hex').slice(0, 16)}`
  }

  draftOf({ fingerprint, ranges, keep = [] }: PlanInput): DraftPlan {
    if (fingerprint !== undefined && fingerprint !== this.fingerprint(Number.parseInt(fingerprint, 10)))
      throw new CompactionError(
        'stale_review',
        'The plan is for another session, or this one has been compacted or rewound since. Plan it again.',
      )
    return keepAtoms(addRanges(this.emptyDraft, this.atoms, ranges), this.atoms, keep)
  }

  landingOf(draft: DraftPlan): Landing {
    const { machine, format, branch, atoms } = this
    const at = new Date().toISOString()
    const { blocks } = commit(undefined, {
      ...this.#planning,
      draft,
      atoms,
      reviewedRevision: draft.revision,
      at,
    })
    const { origin, source, first } = branch
    const home = homeAround(machine, format, source.main.file.name)
    const destination = destinationOf(machine, source, { format, home })
    const marker = `Compacted by Verbatim from session ${origin.sessionId} at ${at}. The original is unchanged.`
    const records = format.rewrite(
      { ...destination.session, origin, marker },
      this.#recordsWith(blocks),
      first,
    )
    checkNothingLost(format, this.ledger, this.#plannedBy(blocks), records)
    return { kind: 'compaction', source, format, destination, records, facts: sizesOf(draft, atoms) }
  }

  #plannedBy(blocks: readonly CompressionBlock[]): Planned {
    const { recordsOf, partsOf } = this.context
    const summarised = new Set<string>()
    const stubbed = new Set<string>()
    for (const key of blocks.flatMap((block) => (block.stubs ? [] : block.messageKeys))) {
      for (const entry of recordsOf.get(key) ?? []) {
        summarised.add(placeOf(entry))
        for (const part of entry.loggedParts ?? []) summarised.add(placeOf(entry, part))
      }
      for (const { entry, part } of partsOf.get(key) ?? []) summarised.add(placeOf(entry, part))
    }
    for (const stub of blocks.flatMap((block) => block.stubs ?? [])) {
      for (const { entry, part } of partsOf.get(stub.key) ?? []) {
        const isStubbed = 'text' in stub ? part.source === 'tool_result' : part.callId === stub.callId
        if (isStubbed) stubbed.add(placeOf(entry, part))
      }
    }
    return { summarised, stubbed }
  }

  #recordsWith(blocks: readonly CompressionBlock[]): (JsonObject | string)[] {
    const { records, recordsOf, messages } = this.context
    const callIds = new Map(messages.map(({ key, message }) => [key, message.toolCallId]))
    const notes = new Map<BranchRecord | undefined, string>()
    const dropped = new Set<BranchRecord>()
    const replacements = new Map<BranchRecord, Map<number, Replacement>>()
    const goneResults = new Set<string | undefined>()
    const rangeEnds = new Set<BranchRecord | undefined>()
    for (const block of blocks) {
      if (!block.stubs) {
        notes.set(recordsOf.get(block.messageKeys[0] ?? '')?.[0], wrapperOf(block))
        rangeEnds.add(recordsOf.get(block.messageKeys.at(-1) ?? '')?.at(-1))
      }
      for (const key of block.stubs ? [] : block.messageKeys) {
        for (const entry of recordsOf.get(key) ?? []) dropped.add(entry)
        goneResults.add(callIds.get(key))
      }
      for (const stub of block.stubs ?? []) {
        const callId = 'text' in stub ? callIds.get(stub.key) : stub.callId
        if ('text' in stub) goneResults.add(callId)
        for (const entry of recordsOf.get(stub.key) ?? []) {
          const part = entry.parts.findIndex((each) => each.callId === callId)
          const replacement = 'text' in stub ? { text: stub.text } : { arguments: stub.arguments }
          if (part >= 0)
            replacements.set(entry, (replacements.get(entry) ?? new Map()).set(part, replacement))
        }
      }
    }
    goneResults.delete(undefined)
    // A private command is in no atom, and leaves with the range around it.
    let isInRange = false
    for (const entry of records) {
      if (notes.has(entry)) isInRange = true
      if (rangeEnds.has(entry)) isInRange = false
      if (isInRange && isUserCommand(entry)) dropped.add(entry)
    }
    return records.flatMap<JsonObject | string>((entry) => {
      const isCopyOfGone = entry.record.isAside && entry.parts.some(({ callId }) => goneResults.has(callId))
      if (dropped.has(entry) || isCopyOfGone) return notes.get(entry) ?? []
      const replaced = replacements.get(entry)
      return replaced ? this.format.replaceParts(entry.json, replaced) : entry.json
    })
  }
}
