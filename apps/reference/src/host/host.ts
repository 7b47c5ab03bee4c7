import { type Machine, openMachine } from '@verbatim/retention/machine'
import { versionAt } from '@verbatim/retention/store'
import { FolderWatch, type Progress } from '@verbatim/text-evidence'
import { findPlaces } from './places.js'
import { readSettings } from './settings.js'
import { threadPool } from './thread-pool.js'

/** For how long a command goes on indexing once it has given its answer. A server goes on to the end. */
const COMMAND_INDEXES_MS = 400

export interface HostOptions {
  /** It serves many requests, so it watches the folders of logs. It has threads too. */
  readonly isServer?: boolean
  /** Use other threads when there is much to index or to search. Only the command's bundle has their script beside it. */
  readonly hasThreads?: boolean
  readonly onProgress?: (progress: Progress) => unknown
}

/** This process's view of the machine. */
export interface Host {
  /** A server outlives an edit of the config file, so it asks for each request. While the file is wrong, this fails. */
  machine(): Promise<Machine>
  /** Ends the threads, and saves what they have indexed. */
  stop(): Promise<void>
}

export function openHost({ isServer, hasThreads = isServer, onProgress }: HostOptions = {}): Host {
  const places = findPlaces()
  const watch = isServer ? new FolderWatch() : undefined
  let current: { readonly configVersion: string; readonly machine: Promise<Machine> } | undefined

  async function stop(): Promise<void> {
    const machine = await current?.machine.catch(() => undefined)
    await machine?.logIndex.stop()
  }
  async function reopen(): Promise<Machine> {
    await stop()
    const indexAfterSearchMs = isServer ? undefined : COMMAND_INDEXES_MS
    const executor = hasThreads ? threadPool() : undefined
    return openMachine(
      { ...(await readSettings(places)), watch },
      { executor, onProgress, indexAfterSearchMs },
    )
  }
  return {
    machine() {
      const configVersion = versionAt(places.configFile)
      if (current?.configVersion !== configVersion) {
        const opening = { configVersion, machine: reopen() }
        current = opening
        // What was wrong may be mended elsewhere than in the config file, so the next request tries again.
        opening.machine.catch(() => {
          if (current === opening) current = undefined
        })
      }
      return current.machine
    },
    stop,
  }
}
