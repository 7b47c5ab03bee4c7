import type { LogFormat } from '@verbatim/log-format'
import {
  createLogIndex,
  type IndexedSet,
  type IndexView,
  type LogFile,
  type LogSet,
  type LogSummary,
  type Problem,
  type Scope,
  type ScopedLog,
} from '@verbatim/text-evidence'
import type { Bucket } from './bucket.js'
import { s3IndexStore } from './index-store.js'
import { withManifest } from './manifest-in-row.js'
import { indexPrefixOf, type Snapshot } from './project.js'
import { fileOf, type StoredLog, storedSource } from './stored-source.js'

/** A snapshot as a set of logs with its index. Any number of requests share it, and none changes it. */
export interface ReadableProject extends IndexedSet {
  readonly snapshot: Snapshot
  /** What `logs` lists. */
  readonly scope: Scope
}

/** It reads nothing from the bucket. `onLost` is called whenever a blob of the index turns out to be gone. */
export async function readableProject(
  bucket: Bucket,
  snapshot: Snapshot,
  formats: readonly LogFormat[],
  onLost?: () => Promise<void>,
): Promise<ReadableProject> {
  const blobs = s3IndexStore(bucket, indexPrefixOf(snapshot), onLost)
  const indexStore = withManifest(blobs, { manifest: snapshot.manifest })
  const index = createLogIndex({ indexStore, formats, isReadOnly: true, isRemote: true })
  const logs: LogSet = {
    list: async () => scope,
    open: ({ name }) => storedSource(bucket, snapshot.logs.get(name) as StoredLog),
  }
  const view = await index.open(logs)
  const scope = await scopeOf(snapshot, view).finally(() => view.close())
  return { snapshot, scope, logs, index }
}

/** The rows say whose each log is, so a log is in scope even if the bucket has lost its objects. */
async function scopeOf(snapshot: Snapshot, index: IndexView): Promise<Scope> {
  const logs: ScopedLog[] = []
  const problems: Problem[] = []
  for (const stored of snapshot.logs.values()) {
    const { name } = stored
    const isKnown = stored.version === 1 && index.formats.some((format) => format.name === stored.format)
    if (isKnown) {
      const file = fileOf(stored)
      const summary = await summaryOf(file, index)
      if (summary) logs.push({ file, summary })
    } else {
      const message = `${name} is in a format that this server does not have. Add it, or upgrade.`
      problems.push({ name, message })
    }
  }
  // Every search sorts the logs newest first, which takes one pass once they are in that order.
  const latestOf = ({ file, summary }: ScopedLog): number => summary.lastAt ?? file.modifiedAt
  return { logs: logs.sort((a, b) => latestOf(b) - latestOf(a)), problems }
}

async function summaryOf(file: LogFile, index: IndexView): Promise<LogSummary | undefined> {
  const indexed = index.summaryOf(file.name)
  if (indexed && index.formatOf(indexed)) return indexed
  // With no entry in the index, `identify` takes the file's `head` and does not read the log.
  index.drop(file.name)
  return index.identify(file)
}
