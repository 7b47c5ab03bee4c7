import { builtInFormats, LogError, type LogFormat } from '@verbatim/log-format'
import {
  BlockIndex,
  Budget,
  type Finding,
  folderStore,
  type IndexChanges,
  PieceSifter,
} from '@verbatim/session-evidence/engine'
import type { LogFile, LogSet } from '../logs/log-set.js'
import { Call, OutOfTime } from './call.js'
import { namedSource } from './named-source.js'
import { withOpenLog } from './open-log.js'
import { searchOf } from './sift-query.js'
import type { IndexWork, SiftResult, SiftWork, Task, TaskResult } from './tasks.js'

const REPORT_BYTES = 8 * 1024 * 1024

/** The same logs, folder and formats as the thread that sent the task has. */
export interface TaskOptions<File extends LogFile> {
  readonly logs: Pick<LogSet<File>, 'open'>
  readonly indexDir: string
  readonly formats?: readonly LogFormat[]
  readonly onIndexed?: (bytes: number) => void
}

/** A search sends many tasks, and compiling its query takes longer than one of them. */
let latest: { readonly queryJson: string; readonly sifter: PieceSifter } | undefined

/** What an executor's thread does with a task. It takes one at a time. */
export async function runTask<File extends LogFile>(
  task: Task,
  options: TaskOptions<File>,
): Promise<TaskResult> {
  const work = task.work as IndexWork | SiftWork
  return { result: await (work.kind === 'index' ? index(work, options) : sift(work, options)) }
}

/** It writes segments, and leaves the manifest to the thread that asked. */
async function index<File extends LogFile>(
  { files, known, deadline }: IndexWork,
  { logs, indexDir, formats = builtInFormats, onIndexed }: TaskOptions<File>,
): Promise<IndexChanges> {
  const call = new Call({ timeLimitMs: deadline - Date.now() })
  const index = new BlockIndex(folderStore(indexDir), call.budget)
  index.adopt(known as IndexChanges)
  let unreported = 0
  for (const file of files) {
    let reached = index.logs.summary(file.name)?.indexedBytes ?? 0
    function onProgress(offset: number): void {
      unreported += Math.max(0, offset - reached)
      reached = offset
      if (unreported < REPORT_BYTES) return
      onIndexed?.(unreported)
      unreported = 0
    }
    const opening = {
      index,
      formats,
      source: namedSource(logs, file as File),
      trustsSideFiles: () => false,
      onProgress,
      onStep: call.step,
    }
    try {
      await withOpenLog(opening, async () => {})
    } catch (error) {
      if (error instanceof OutOfTime) break
      // The call that wants this log opens it again, and reports it.
      if (!(error instanceof LogError)) throw error
    }
  }
  onIndexed?.(unreported)
  const changes = await index.handOver()
  if (!index.store.isDurable())
    throw new Error(`${indexDir} cannot be written, so a thread cannot index into it.`)
  return changes
}

async function sift<File extends LogFile>(
  { query, pieces }: SiftWork,
  { logs, formats = builtInFormats }: TaskOptions<File>,
): Promise<SiftResult> {
  const queryJson = JSON.stringify(query)
  const kept = latest?.queryJson === queryJson ? latest.sifter : undefined
  // A sifter reads into one buffer, so no other task may have it meanwhile.
  latest = undefined
  const sifter = kept ?? new PieceSifter((await searchOf(query)).sifter, new Budget())
  const findings: Finding[] = []
  for (const { file, formatName, piece } of pieces) {
    const format = formats.find(({ name }) => name === formatName)
    const log = format && { source: namedSource(logs, file as File), format, version: file.version }
    findings.push(log ? await sifter.sift(log, piece) : { needsScan: true })
  }
  latest = { queryJson, sifter }
  return findings
}
