// The script of each thread in the pool.
import { openKept } from '@verbatim/retention/machine'
import { runTask, type Task, type TaskResult } from '@verbatim/text-evidence'
import { worker, workerEmit } from 'workerpool'
import { findPlaces } from './places.js'
import { readSettings } from './settings.js'

const settings = readSettings(findPlaces())

async function run(task: Task): Promise<TaskResult> {
  const { places, formats } = await settings
  return runTask(task, { logs: { open: openKept }, indexDir: places.index, formats, onIndexed: workerEmit })
}

worker({ run })
