import { readFileSync, rmSync } from 'node:fs'
import { basename } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { type LiveProcess, liveProcesses } from './process-table.js'

// A step's command stays in its runner's process group, so that it keeps the terminal: Ctrl-C, Ctrl-Z and password
// prompts work. Its processes are known by the step's mark instead. The mark is a file with a random name, which holds
// the command's identity. Descendants inherit the name in a variable and the open file, and few let go of both.

export const MARK_VARIABLE = 'VERBATIM_STEP_MARK'
/** Above those that shells and programs use for their own ends. */
export const MARK_DESCRIPTOR = 99

const GRACE_MS = 2000
const GIVE_UP_MS = 5000
const POLL_MS = 25

/**
 * Asks the step's processes to end, and kills those that do not. Once none is left, it removes the mark.
 * @returns The ids of those that are still there, such as another user's.
 */
export async function endProcessesOf(markPath: string): Promise<number[]> {
  const known = new Set([commandOf(markPath)])
  const asked = new Set<string>()
  const startedAt = performance.now()
  for (;;) {
    const left = processesOf(markPath, known)
    const waited = performance.now() - startedAt
    if (left.length === 0) rmSync(markPath, { force: true })
    if (left.length === 0 || waited > GIVE_UP_MS) return left.map(({ pid }) => pid)
    for (const { pid, identity } of left) {
      // Once its parent has ended, a process with no mark of its own could not be found again.
      known.add(identity)
      if (waited > GRACE_MS) signal(pid, 'SIGKILL')
      else if (!asked.has(identity)) signal(pid, 'SIGTERM')
      asked.add(identity)
    }
    await sleep(POLL_MS)
  }
}

/** The watcher and the next run may both be at work, and the first to finish removes the mark. */
function commandOf(markPath: string): string {
  try {
    return readFileSync(markPath, 'utf8')
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return ''
    throw error
  }
}

/** Those that bear the mark or are known already, and all their descendants. */
function processesOf(markPath: string, known: ReadonlySet<string>): LiveProcess[] {
  const others = liveProcesses().filter(({ pid }) => pid !== process.pid)
  const assignment = `${MARK_VARIABLE}=${basename(markPath)}`
  const isMarked = (each: LiveProcess): boolean =>
    known.has(each.identity) || each.hasVariable(assignment) || each.fileAt(MARK_DESCRIPTOR) === markPath
  const found = new Set(others.filter(isMarked))
  // A loop over a set also visits what is added to it meanwhile.
  for (const { pid } of found) for (const each of others) if (each.parentPid === pid) found.add(each)
  return [...found]
}

function signal(pid: number, name: NodeJS.Signals): void {
  try {
    process.kill(pid, name)
  } catch {
    // It has just ended, or it is another user's. The next look tells which.
  }
}
