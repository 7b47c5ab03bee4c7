import { randomUUID } from 'node:crypto'
import { AppError, messageOf } from '@verbatim/retention/errors'
import { inertLine } from '@verbatim/text-evidence/display'
import { addFirstDraft } from '../compaction/first-draft.js'
import { callsOf } from '../compaction/messages.js'
import { commit, type Planning, type PlanningLock, start, undo } from '../compaction/transaction.js'
import type { CompressionState, StartMode } from '../compaction/types.js'
import { type Dialogs, flagLines, rangeText, review, savingText } from '../review/review.js'
import type { ExtensionHost } from './host.js'
import { type Pi, type PiCommandContext, tell } from './pi-api.js'
import { atomsAtAnchor, logPathOf, openPlanning, restore, store } from './session-state.js'
import { TOOL } from './tool-input.js'

const USAGE = 'start [FOCUS], auto, review, status, commit REVISION, abort, undo [BLOCK…]'

export function registerCommands(pi: Pi, host: ExtensionHost, lock: PlanningLock): void {
  let onSettled = (): void => {}
  pi.on('agent_settled', () => {
    lock.release('agent')
    onSettled()
  })
  pi.registerCommand('verbatim', {
    description: `Compact the middle of this session, reversibly: ${USAGE}`,
    async handler(args, context) {
      const [name = '', ...words] = args.trim().split(/\s+/)
      await context.waitForIdle()
      try {
        lock.acquire('ui')
        const prompt = await new Commands(pi, host, context).run(name, words)
        lock.release('ui')
        if (!prompt) return
        pi.sendUserMessage(prompt)
        // Without a screen, pi exits when the command returns.
        if (!context.hasUI) await new Promise<void>((resolve) => (onSettled = resolve))
      } catch (error) {
        lock.release('ui')
        tell(context, messageOf(error), 'error')
      }
    },
  })
}

class Commands {
  constructor(
    private readonly pi: Pi,
    private readonly host: ExtensionHost,
    private readonly context: PiCommandContext,
  ) {}

  /** @returns What to ask of the agent, if anything. */
  async run(name: string, words: readonly string[]): Promise<string | undefined> {
    if (name === 'start') return this.#start(words.join(' '))
    if (name === 'auto') await this.#auto()
    else if (name === 'review') await this.#review()
    else if (name === 'commit') await this.#commit(words[0])
    else if (name === 'abort')
      await this.#close(openPlanning(this.context), restore(this.context).state, 'Aborted.')
    else if (name === 'undo') this.#undo(words)
    else if (name === 'status' || name === '') await this.#status()
    else throw new AppError(`There is no /verbatim ${name}. Use one of: ${USAGE}`)
    return undefined
  }

  #open(startMode: StartMode): Planning {
    const { context, pi } = this
    logPathOf(context)
    if (restore(context).planning)
      throw new AppError('A compaction is open already. Run /verbatim review, or /verbatim abort.')
    store(pi, { kind: 'anchor' })
    const startedAt = new Date().toISOString()
    const usage = context.getContextUsage()
    const anchorEntryId = context.sessionManager.getLeafId() ?? ''
    const planning = start({
      id: randomUUID(),
      anchorEntryId,
      startedAt,
      startMode,
      anchorUsage: usage && { ...usage, capturedAt: startedAt },
    })
    store(pi, { kind: 'planning', planning })
    return planning
  }

  #start(focus: string): string {
    this.#open('agent')
    return `Plan a compaction of this session with the ${TOOL} tool. Inspect it; add a summary for each stretch of finished work, with every fact that can still matter; then stub the rest. Leave my own messages and the latest turns out of every range. Then stop, so that I can review it.${focus && ` Focus: ${focus}`}`
  }

  async #auto(): Promise<void> {
    const planning = restore(this.context).planning ?? this.#open('user')
    const draft = addFirstDraft(planning.draft, await atomsAtAnchor(this.host, this.context, planning))
    store(this.pi, { kind: 'planning', planning: { ...planning, draft } })
    await this.#review()
  }

  async #review(): Promise<void> {
    const { context, pi } = this
    if (!context.hasUI) return this.#status()
    const planning = restore(context).planning ?? this.#open('user')
    const dialogs: Dialogs = {
      async choose(title, labels) {
        const options = labels.map(inertLine)
        const chosen = await context.ui.select(inertLine(title), options)
        return chosen === undefined ? undefined : options.indexOf(chosen)
      },
      edit: (title, text) => context.ui.editor(title, text),
      tell: (text) => tell(context, text),
    }
    const atoms = await atomsAtAnchor(this.host, context, planning)
    const accepted = await review(planning.draft, atoms, dialogs, (draft) =>
      store(pi, { kind: 'planning', planning: { ...planning, draft } }),
    )
    if (!accepted)
      return tell(context, 'The plan stays open. Run /verbatim review again, or /verbatim abort.')
    await this.#commit(`${accepted.revision}`)
  }

  async #commit(revision: string | undefined): Promise<void> {
    const planning = openPlanning(this.context)
    if (revision === undefined) return this.#review()
    const atoms = await atomsAtAnchor(this.host, this.context, planning)
    const state = commit(restore(this.context).state, {
      ...planning,
      atoms,
      reviewedRevision: Number(revision),
      at: new Date().toISOString(),
    })
    await this.#close(
      planning,
      state,
      `Committed ${state.lastCommit?.addedBlockIds.join(', ')}: ${savingText(planning.draft, atoms)}.`,
    )
  }

  /** The talk about the plan is left on a side branch, unless it may hold other work. */
  async #close(
    { transaction }: Planning,
    state: CompressionState | undefined,
    outcome: string,
  ): Promise<void> {
    const { context } = this
    const branch = context.sessionManager.getBranch()
    const since = branch
      .slice(branch.findIndex(({ id }) => id === transaction.anchorEntryId))
      .flatMap(({ message }) => message ?? [])
    const prompts = since.filter(({ role }) => role === 'user' || role === 'bashExecution').length
    const isOnlyPlanning =
      transaction.startMode === 'agent' &&
      prompts <= 1 &&
      since.flatMap(callsOf).every(({ name }) => name === TOOL)
    const rewinds =
      since.length > 0 &&
      (isOnlyPlanning ||
        (context.hasUI &&
          (await context.ui.confirm(
            'Drop all that was said since planning began?',
            'It stays in the session tree.',
          ))))
    if (rewinds && (await context.navigateTree(transaction.anchorEntryId, { summarize: false })).cancelled)
      throw new AppError('The move back was cancelled, so nothing has changed.')
    store(this.pi, { kind: 'state', state })
    tell(context, outcome)
  }

  #undo(ids: readonly string[]): void {
    const { state, planning } = restore(this.context)
    if (planning) throw new AppError('A compaction is open. Commit or abort it first.')
    if (!state?.blocks.length) throw new AppError('There is no block to undo.')
    const latest = state.blocks.filter(({ createdAt }) => createdAt === state.blocks.at(-1)?.createdAt)
    const undone = ids.length > 0 ? ids : latest.map(({ id }) => id)
    store(this.pi, { kind: 'state', state: undo(state, undone) })
    tell(this.context, `Undid ${undone.join(', ')}.`)
  }

  async #status(): Promise<void> {
    const { state, planning } = restore(this.context)
    const lines = (state?.blocks ?? []).map(
      (block) =>
        `${block.id} ${block.originalContentChars} → ${block.replacementContentChars}: ${block.topic ?? block.summary.slice(0, 60)}`,
    )
    if (planning) {
      const { draft } = planning
      const atoms = await atomsAtAnchor(this.host, this.context, planning)
      lines.push(
        `Open plan: ${savingText(draft, atoms)}`,
        ...draft.ranges.map(rangeText),
        ...flagLines(draft, atoms),
        `To commit it: /verbatim commit ${draft.revision}`,
      )
    }
    tell(this.context, lines.join('\n') || `Nothing is compacted. Use one of: ${USAGE}`)
  }
}
