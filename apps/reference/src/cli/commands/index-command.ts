import { existsSync, readdirSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { AppError } from '@verbatim/retention/errors'
import { counted, sizeText } from '@verbatim/text-evidence/display'
import { problemText } from '../../host/advice.js'
import { setHeapSize } from '../../host/heap.js'
import { evidenceFor, type ScopeRequest } from '../../host/scope.js'
import { report, warn } from '../terminal.js'
import { withMachine } from '../with-logs.js'

/** With this many, each save of the index leaves so much garbage that memory matters more than speed. */
const MANY_LOGS = 5000

export interface IndexOptions extends ScopeRequest {
  readonly status?: boolean
  readonly rebuild?: boolean
  readonly json?: boolean
}

export function index(action: 'status' | 'rebuild' | undefined, options: IndexOptions): Promise<number> {
  const isStatus = action === 'status' || options.status
  const rebuild = action === 'rebuild' || options.rebuild
  if (isStatus && rebuild) throw new AppError('Ask for the status or for a rebuild, not both.')
  // Listing the logs is what first grows the heap, so it is kept small until their number is known.
  setHeapSize('small')
  return withMachine(async (machine) => {
    const { index: indexFolder, oldTurnIndex } = machine.places
    const evidence = evidenceFor(machine, options, ({ logs }) => {
      if (logs.length < MANY_LOGS) setHeapSize('usual')
    })
    if (rebuild) rmSync(oldTurnIndex, { recursive: true, force: true })
    const status = await (isStatus ? evidence.status() : evidence.prepare({ rebuild }))
    await machine.logIndex.stop()
    machine.clearProgress()

    const { logs, indexedLogs, logBytes, problems } = status
    if (!isStatus && logs > 0 && !status.isDurable)
      throw new AppError(
        `${indexFolder} cannot be written. Free some space or mend its permissions; searches work meanwhile, but slowly.`,
      )
    const indexBytes = bytesIn(indexFolder)
    await report(
      options.json,
      { logs, indexedLogs, logBytes, indexBytes, indexFolder, unavailable: problems.map(problemText) },
      `${indexedLogs} of ${counted(logs, 'log')} (${sizeText(logBytes)}) in ${status.scopeName} indexed. The index of all projects takes ${sizeText(indexBytes)} in ${indexFolder}.`,
    )
    warn(problems, status.warnings)
    return 0
  })
}

function bytesIn(folder: string): number {
  const names = existsSync(folder) ? readdirSync(folder) : []
  return names.reduce(
    (sum, name) => sum + (statSync(join(folder, name), { throwIfNoEntry: false })?.size ?? 0),
    0,
  )
}
