import { join } from 'node:path'
import {
  LogError,
  type NativeLogWriter,
  native,
  openFile,
  openNativeLog,
  readHead,
} from '@verbatim/log-format'
import type { Claim } from '@verbatim/resident-evidence'
import { AppError } from '@verbatim/retention/errors'
import { startCommand } from './command-output.js'
import { type BoundTurn, type Pursuits, shortHash, TENANT } from './pursuits.js'
import { endEarlierSteps, RunningStep } from './running-step.js'
import { noteStep } from './workflow-runs.js'

/** The command did not start, so no step was taken. */
export class NotStarted extends AppError {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message)
  }
}

/** Performs one step by running a command, recorded as a turn of the pursuit's native log. Gives its exit status. */
export async function runStep(
  pursuits: Pursuits,
  id: string,
  command: readonly string[],
  wake: string | undefined,
): Promise<number> {
  const { agenda, projectId } = pursuits
  const sessionId = `resident-${shortHash(`${projectId}\0${id}`)}`
  const writer = await openNativeLog({
    folder: pursuits.places.nativeLogs,
    sessionId,
    tenantId: TENANT,
    projectId,
    cwd: projectId,
  }).catch((error) => {
    throw error instanceof LogError && error.code === 'log_locked'
      ? new AppError(`A step of ${id} is running now. Wait for it to end, or stop it.`)
      : error
  })
  try {
    const marks = join(pursuits.places.agendas, 'running', 'v1', sessionId)
    const survivors = await endEarlierSteps(marks)
    if (survivors.length > 0)
      throw new AppError(
        `An earlier step of ${id} was cut short, and these of its processes cannot be ended: ${survivors.join(', ')}. End them or wait for them, and run it again.`,
      )
    // A runner holds the log for as long as it lives. Since this one has it, a runner's claim is a dead one.
    const dead = (await pursuits.find(id))?.claim
    if (dead?.binding?.runner)
      await pursuits.giveUp({ pursuitId: id, claimId: dead.id, binding: dead.binding })
    const claim = await pursuits.claim(id, { runner: process.pid, sessionId }, wake)
    const startedAt = Date.now()
    const note = (status: 'running' | 'completed' | 'failed'): Promise<void> =>
      noteStep(
        pursuits,
        claim,
        { sessionId, agent: native.name, startedAt, updatedAt: Date.now(), isOpen: status === 'running' },
        status,
      )
    await note('running')
    try {
      const { status, throughSeq } = await RunningStep.during(marks, (step) =>
        record(writer, claim, command, step),
      )
      const binding: BoundTurn = {
        logPath: writer.logPath,
        logKey: await keyOf(writer.logPath),
        sessionId,
        turnId: claim.claimId,
        throughSeq,
      }
      // The command stays in the log alone, since a log can be erased and an agenda cannot.
      await agenda.settle(claim, { kind: 'wait', summary: `exit ${status}`, binding })
      await note(status === 0 ? 'completed' : 'failed')
      return status
    } catch (error) {
      // If this fails too, the next run gives the claim up.
      await agenda.giveUp(claim).catch(() => {})
      await note('failed')
      throw error
    }
  } finally {
    await writer.close()
  }
}

async function record(
  writer: NativeLogWriter,
  claim: Claim,
  command: readonly string[],
  step: RunningStep,
): Promise<{ status: number; throughSeq: number }> {
  const call = { toolUseId: claim.claimId, toolName: 'command' }
  await Promise.all([
    writer.append({ type: 'turn_started', turnId: claim.claimId }),
    writer.append({
      type: 'message',
      role: 'user',
      content: [`Step ${claim.step} of ${claim.pursuitId}`, ...claim.wakes].join('\n'),
    }),
    writer.append({ type: 'tool_started', ...call, input: command }),
  ])
  const env = { VERBATIM_PURSUIT: claim.pursuitId, VERBATIM_STEP: `${claim.step}` }
  const { output, status } = await startCommand(command, env, step).catch(
    async ({ code }: NodeJS.ErrnoException) => {
      const message = `${command[0]} cannot be started (${code}). Check its name and permissions.`
      await writer.append({ type: 'turn_failed', error: message })
      throw new NotStarted(message, code === 'ENOENT' ? 127 : 126)
    },
  )
  let isError = false
  const result = (async function* () {
    yield* output.iterator({ destroyOnReturn: false })
    isError = (await status) !== 0
  })()
  await writer
    .append({ type: 'tool_completed', ...call, isError: () => isError, result })
    .catch(async (error) => {
      // A full disk is no reason to stall the command.
      output.resume()
      await status
      throw error
    })
  const { seq } = await writer.append(isError ? { type: 'turn_failed' } : { type: 'turn_completed' })
  return { status: await status, throughSeq: seq }
}

async function keyOf(logPath: string): Promise<string> {
  const reader = openFile(logPath)
  return (await readHead(reader, [native]).finally(() => reader.close()))?.key ?? ''
}
