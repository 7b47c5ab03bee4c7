import { closeSync, constants, openSync } from 'node:fs'
import { readdir, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { LogError } from '../../errors.js'
import { beaconPathOf, lightBeacon } from './lock-beacon.js'
import { isAbandoned, isMark, newMarkName, RENEWAL_MS } from './lock-marks.js'

const ATTEMPTS = 6

/** A held lock. Calling this function lets go of it. */
export interface Unlock {
  (): Promise<void>
  /**
   * Call `confirm` before each write. A holder that froze for a long time may have lost the lock to another machine.
   * @throws {LogError} `log_locked`
   */
  confirm(): void
}

/**
 * Each contender leaves a mark of its own and then looks for others, so two can never both win. A mark is an empty
 * file, which a full disk still takes. The next contender clears the mark that a killed holder left.
 * @throws {LogError} `log_locked`
 */
export async function lockFolder(folder: string): Promise<Unlock> {
  const mine = join(folder, newMarkName())
  for (let attempt = 1; ;) {
    await writeFile(mine, '', { mode: 0o600 })
    const marks = (await readdir(folder)).filter(isMark).map((name) => join(folder, name))
    const rivals = marks.filter((mark) => mark !== mine)
    if (rivals.length === 0) return hold(mine)
    await removeMark(mine)

    const holder = await firstLiveAmong(rivals)
    if (holder === undefined) continue
    if (attempt === ATTEMPTS)
      throw new LogError(
        'log_locked',
        `Another writer has this log open, and holds ${holder}. Close it first.`,
      )
    // The rival may be a contender that is also standing back.
    await sleep(Math.random() * 10 * attempt)
    attempt++
  }
}

/** The first mark whose holder lives. The abandoned marks before it are cleared. */
async function firstLiveAmong(marks: readonly string[]): Promise<string | undefined> {
  for (const mark of marks) {
    if (!(await isAbandoned(mark))) return mark
    await removeMark(mark)
  }
  return undefined
}

async function hold(mark: string): Promise<Unlock> {
  const putOutBeacon = await lightBeacon(mark)
  const renewals = setInterval(() => {
    try {
      renew(mark)
    } catch {
      // The holder learns of a lost lock from `confirm`, before its next write.
    }
  }, RENEWAL_MS).unref()

  async function unlock(): Promise<void> {
    clearInterval(renewals)
    putOutBeacon()
    await removeMark(mark)
  }
  return Object.assign(unlock, { confirm: () => renew(mark) })
}

/** Truncating the empty mark gives it a new time, and fails if a contender has cleared it. */
function renew(mark: string): void {
  try {
    closeSync(openSync(mark, constants.O_WRONLY | constants.O_TRUNC))
  } catch (cause) {
    throw new LogError('log_locked', `The lock ${mark} was lost, so nothing more was written. Try again.`, {
      cause,
    })
  }
}

async function removeMark(mark: string): Promise<void> {
  await rm(beaconPathOf(mark), { force: true })
  await rm(mark, { force: true })
}
