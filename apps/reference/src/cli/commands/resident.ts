import { mask } from '@verbatim/matcher/secrets'
import type { SettlementKind } from '@verbatim/resident-evidence'
import { AppError } from '@verbatim/retention/errors'
import { callersOf, type Machine } from '@verbatim/retention/machine'
import { registrationsOf } from '@verbatim/retention/registry'
import type { TextEvidence } from '@verbatim/text-evidence'
import { emptyResultText, inertJson, timeText } from '@verbatim/text-evidence/display'
import { findPlaces } from '../../host/places.js'
import { bindTurn, findMainLog } from '../../resident/bind-turn.js'
import { boundTurnOf, Pursuits } from '../../resident/pursuits.js'
import { NotStarted, runStep } from '../../resident/run-step.js'
import { evidenceOfSteps, readSteps } from '../../resident/settled-steps.js'
import { noteStep } from '../../resident/workflow-runs.js'
import { HitOutput } from '../hit-output.js'
import { type QueryOptions, queryOf } from '../query.js'
import { printRows } from '../table.js'
import { report, say, sayMasked } from '../terminal.js'
import { withLogs, withMachine } from '../with-logs.js'
import { printPart, type ReadOptions } from './read.js'

interface Options extends ReadOptions, QueryOptions {
  readonly wake?: string
  readonly session?: string
  readonly turn?: string
  readonly claim?: string
  readonly kind: SettlementKind
  readonly summary?: string
  readonly limit: number
}

export async function run(id: string, command: readonly string[], { wake, json }: Options): Promise<number> {
  const status = await runStep(pursuitsHere(), id, command, wake).catch((error) => {
    if (!(error instanceof NotStarted)) throw error
    say(`verbatim: ${error.message}`)
    return error.status
  })
  if (json) console.error(inertJson({ pursuit: id, status }))
  return status
}

export function claim(id: string, { session, turn, wake, json }: Options): Promise<number> {
  return withLogs(async (logs) => {
    const log = session === undefined ? undefined : await findMainLog(logs, session)
    const binding = {
      ...(log && { logPath: log.file.name, sessionId: log.summary.session.sessionId }),
      ...(turn && { turnId: turn }),
    }
    const pursuits = pursuitsHere()
    const claimed = await pursuits.claim(id, binding, wake)
    const { claimId, step, throughRevision } = claimed
    for (const each of registrationsOf(log ? [log] : [])) await noteStep(pursuits, claimed, each, 'running')
    await report(
      json,
      { pursuit: id, claimId, step, throughRevision },
      `Claimed step ${step} of ${id} (claim ${claimId}).`,
    )
    return 0
  })
}

export function settle(id: string, options: Options): Promise<number> {
  return withLogs(async (logs) => {
    const pursuits = pursuitsHere()
    const running = await pursuits.running(id, options.claim)
    const { runner, logPath, turnId } = running.binding ?? {}
    if (runner)
      throw new AppError(
        `This step of ${id} belongs to resident run, which settles it. If that is dead, run the next step.`,
      )
    const session = options.session ?? logPath?.toString() ?? callersOf(logs)[0]
    if (session === undefined)
      throw new AppError(
        'Say which session performed the step, with --session. List them with: verbatim sessions',
      )
    const binding = await bindTurn(logs, pursuits, id, session, options.turn ?? turnId?.toString())
    const revision = await pursuits.agenda.settle(running, {
      kind: options.kind,
      summary: options.summary ?? '',
      binding,
    })
    for (const each of registrationsOf([await findMainLog(logs, binding.logPath)]))
      await noteStep(pursuits, running, each, options.kind === 'blocked' ? 'suspended' : 'completed')
    const facts = {
      pursuit: id,
      claimId: running.claimId,
      revision,
      kind: options.kind,
      sessionId: binding.sessionId,
      turnId: binding.turnId,
    }
    await report(
      options.json,
      facts,
      `Settled the step of ${id} as turn ${binding.turnId} of session ${binding.sessionId}.`,
    )
    return 0
  })
}

export async function giveUp(id: string, { json }: Options): Promise<number> {
  const pursuits = pursuitsHere()
  const running = await pursuits.running(id)
  const revision = await pursuits.giveUp(running)
  await report(json, { pursuit: id, claimId: running.claimId, revision }, `Gave up the claim on ${id}.`)
  return 0
}

export async function list(id: string | undefined, { json, limit, reveal }: Options): Promise<number> {
  const pursuits = pursuitsHere()
  if (id === undefined) {
    const rows = (await pursuits.agenda.state()).pursuits.map(({ id, phase, steps }) => ({
      type: 'pursuit',
      pursuit: id,
      phase,
      steps,
    }))
    return printRows(rows, {
      json,
      limit,
      empty: `There are no pursuits in this project (${pursuits.projectId}).`,
      head: ['PURSUIT', 'PHASE', 'STEPS'],
      cells: (row) => [row.pursuit, row.phase, `${row.steps}`],
    })
  }
  const rows = []
  for await (const { binding, summary, at, ...step } of pursuits.agenda.settlements(
    id,
    (await pursuits.get(id)).revision,
  )) {
    const { sessionId, turnId } = boundTurnOf(binding) ?? {}
    const shown = reveal ? summary : mask(summary).text
    if (
      rows.push({
        type: 'step',
        ...step,
        settledAt: at,
        summary: shown,
        masked: shown !== summary || undefined,
        sessionId,
        turnId,
      }) > limit
    )
      break
  }
  if (rows.some((row) => row.masked)) sayMasked()
  return printRows(rows, {
    json,
    limit,
    empty: `No step of ${id} is settled yet.`,
    head: ['STEP', 'SETTLED', 'KIND', 'SUMMARY'],
    cells: (row) => [`${row.step}`, timeText(row.settledAt), row.kind, row.summary],
  })
}

export function search(id: string, words: readonly string[], options: Options): Promise<number> {
  const query = queryOf(words, options)
  return withMachine(async (machine) => {
    const output = new HitOutput(machine, options)
    const { matches, scopeName, searched } = await output.printSearch(await stepsOf(machine, id), query)
    if (matches > 0) return 0
    if (!options.json) say(emptyResultText(query.terms, scopeName, searched))
    return 1
  })
}

export function read(id: string, ref: string, options: Options): Promise<number> {
  return withMachine(async (machine) => {
    await (await stepsOf(machine, id)).withPart({ ref, reveal: options.reveal }, (part) =>
      printPart(part, options),
    )
    return 0
  })
}

async function stepsOf(machine: Machine, id: string): Promise<TextEvidence> {
  const pursuits = pursuitsHere()
  return evidenceOfSteps(machine, await readSteps(pursuits, id, (await pursuits.get(id)).revision))
}

function pursuitsHere(): Pursuits {
  return new Pursuits(findPlaces(), (message) => say(`verbatim: warning: ${message}`))
}
