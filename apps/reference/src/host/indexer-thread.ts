// The script of each thread in the pool.
import { type KeptFile, openKept } from '@verbatim/retention/machine'
import { type IndexTask, type IndexTaskResult, runIndexTask } from '@verbatim/text-evidence'
import { worker, workerEmit } from 'workerpool'
import { findPlaces } from './places.js'
import { readSettings } from './settings.js'

const settings = readSettings(findPlaces())

async function index(task: IndexTask<KeptFile>): Promise<IndexTaskResult> {
  const { places, formats } = await settings
  return runIndexTask(task, {
    logs: { open: openKept },
    indexDir: places.index,
    formats,
    onIndexed: workerEmit,
  })
}

worker({ index })
