import type { JsonObject, LogFormat } from '@verbatim/log-format'
import {
  createLogIndex,
  type FolderWatch,
  type IndexView,
  type LogIndex,
  type LogIndexOptions,
} from '@verbatim/text-evidence'
import { type KeptFile, keptSideFilesIn, openKept } from '../copies/kept-file.js'
import type { Places } from '../store/places.js'
import { Tombstones } from '../store/tombstones.js'

/** What a host says of the machine that it runs on. */
export interface MachineSettings {
  readonly places: Places
  readonly formats: readonly LogFormat[]
  /** Folders of logs, beyond those that the formats name. */
  readonly configuredHomes: readonly string[]
  /** The user's folder and variables, from which each format knows where its agent keeps logs. */
  readonly userHome: string
  readonly env: Readonly<Record<string, string | undefined>>
  /** The folder that the user is in. */
  readonly cwd?: string
  /** For a process that serves many requests. */
  readonly watch?: FolderWatch
}

/** The settings, with the one index over the machine's logs. Any number of operations can share it. */
export interface Machine extends MachineSettings {
  readonly tombstones: Tombstones
  readonly logIndex: LogIndex
}

/** A machine during one operation. */
export interface Logs extends Machine {
  readonly index: IndexView<KeptFile>
}

/** How the machine's logs are opened, whichever of them a set lists. */
export const KEPT_FILES = { open: openKept, peekSideFiles: keptSideFilesIn }

export function openMachine(
  settings: MachineSettings,
  threads: Pick<LogIndexOptions, 'executor' | 'onProgress' | 'indexAfterSearchMs'> = {},
): Machine {
  const { places, formats } = settings
  const tombstones = new Tombstones(places.tombstones)
  const logIndex = createLogIndex({
    indexDir: places.index,
    formats,
    ...threads,
    // Another process may have erased a session while this one was indexing it.
    erased() {
      tombstones.refresh()
      return tombstones.all.length > 0 ? (summary) => tombstones.coversIndexed(summary) : undefined
    },
  })
  return { ...settings, tombstones, logIndex }
}

/** Runs one operation, and then saves what it indexed. */
export async function withLogsOf<Result>(
  machine: Machine,
  work: (logs: Logs) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  const index = await machine.logIndex.open<KeptFile>({ ...KEPT_FILES, list: () => ({ files: [] }) }, signal)
  try {
    return await work({ ...machine, index })
  } finally {
    await index.close()
  }
}

/** The sessions whose agent started this process or made this request, as far as the agents tell. */
export function callersOf({ formats, env }: MachineSettings, meta: JsonObject = {}): string[] {
  return formats.flatMap((format) => format.callerOf?.({ env, meta }) || [])
}
