import { createLogIndex, type IndexView } from '@verbatim/text-evidence'
import type { KeptFile } from '../copies/kept-file.js'
import { type Logs, withLogsOf } from '../machine/machine.js'
import type { Uploads } from './uploads.js'

/** A machine during an erasure. */
export interface Erasing extends Logs {
  /** An index that is never saved. Erased logs are read through it, so that they leave no trace. */
  readonly unsaved: IndexView<KeptFile>
  readonly uploads: Uploads
}

export function withErasing<Result>(
  logs: Logs,
  uploads: Uploads,
  work: (erasing: Erasing) => Promise<Result>,
): Promise<Result> {
  const inMemory = { ...logs, logIndex: createLogIndex({ formats: logs.formats }) }
  return withLogsOf(inMemory, ({ index }) => work({ ...logs, unsaved: index, uploads }))
}
