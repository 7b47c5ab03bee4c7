// What passes between a call and a host's threads. All of it is plain data, for `postMessage`.
import type { Finding, Piece } from '@verbatim/session-evidence/engine'
import type { LogFile } from '../logs/log-set.js'
import type { SiftQuery } from './sift-query.js'

/** A host's pool of threads. Each thread passes its tasks to `runTask`. */
export interface Executor {
  readonly threads: number
  /** `onIndexed` hears how many more bytes are done. */
  run(task: Task, onIndexed: (bytes: number) => void): Promise<TaskResult>
  /** Ends its threads, and fails the tasks that they have. A later `run` starts others. */
  stop(): Promise<void>
}

/** Plain data, which a host only passes on. */
export interface Task {
  readonly work: unknown
}

/** Plain data, which a host only passes on. */
export interface TaskResult {
  readonly result: unknown
}

export interface IndexWork {
  readonly kind: 'index'
  readonly files: readonly LogFile[]
  /** What the index has of them already. */
  readonly known: unknown
  /** The Unix milliseconds at which the thread hands over what it has. */
  readonly deadline: number
}

export interface PieceOfLog {
  readonly file: LogFile
  readonly formatName: string
  readonly piece: Piece
}

/** Its result is a finding for each piece. */
export interface SiftWork {
  readonly kind: 'sift'
  readonly query: SiftQuery
  readonly pieces: readonly PieceOfLog[]
}

export type SiftResult = readonly Finding[]
