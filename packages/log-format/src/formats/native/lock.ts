import { randomUUID } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { readdir, rm, writeFile } from 'node:fs/promises'
import { hostname } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { LogError } from '../../errors.js'

const ATTEMPTS = 6
const MARK = /^writer\.(\d+)\.(\d*)\.[\w-]+\.(.*)$/

/**
 * Each contender leaves a mark of its own and then looks for others, so two can never both win. A mark names
 * its process, so the next writer clears one that a killed writer left, at once and with no time-out to guess.
 * @returns The function that unlocks.
 */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  const host = encodeURIComponent(hostname())
  const mine = `writer.${process.pid}.${startOf(process.pid) ?? ''}.${randomUUID()}.${host}`
  const unlock = (): Promise<void> => rm(join(folder, mine), { force: true })
  for (let attempt = 1; ; attempt++) {
    await writeFile(join(folder, mine), '', { mode: 0o600 })
    let rival: string | undefined
    for (const name of await readdir(folder)) {
      const [, pid, start, markHost] = MARK.exec(name) ?? []
      if (pid === undefined || name === mine) continue
      if (markHost !== host || isRunning(Number(pid), start)) rival = name
      else await rm(join(folder, name), { force: true })
    }
    if (rival === undefined) return unlock
    await unlock()
    if (attempt === ATTEMPTS) {
      throw new LogError(
        'log_locked',
        `Another writer has this log open. Close it, or if it is gone, delete ${join(folder, rival)}.`,
      )
    }
    // The rival may be a contender that is also standing back.
    await sleep(Math.random() * 10 * attempt)
  }
}

function isRunning(pid: number, start: string | undefined): boolean {
  try {
    process.kill(pid, 0)
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM'
  }
  return !start || startOf(pid) === start
}

/** On Linux, what tells a process from a later one with the same id, as containers often have. */
function startOf(pid: number): string | undefined {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'latin1')
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ')
    return fields[0] === 'Z' ? undefined : fields[19]
  } catch {
    return undefined
  }
}
