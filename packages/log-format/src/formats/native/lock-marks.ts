import { randomUUID } from 'node:crypto'
import { readFileSync, readlinkSync } from 'node:fs'
import { open } from 'node:fs/promises'
import { hostname } from 'node:os'
import { basename } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { sha256 } from '../../source/chunk-hashes.js'
import { isBeaconLit } from './lock-beacon.js'

/** A holder gives its mark a new time this often. */
export const RENEWAL_MS = 1000
/** A mark whose holder cannot be asked is abandoned once it has gone this long without a renewal. */
const LEASE_MS = 15_000
/** Clocks differ and jump, so even a mark that looks old is watched for this long. */
const LEAST_WATCH_MS = 3 * RENEWAL_MS
const POLL_MS = 100
/** Places in /proc/<pid>/stat, counted from the field after the command's name. */
const STATE_FIELD = 0
const START_TIME_FIELD = 19

const MARK = /^writer\.(?<pid>\d+)\.(?<start>\d*)\.(?:(?<table>[\da-f]+)_)?[\w-]+\.(?<host>.*)$/

export function isMark(name: string): boolean {
  return MARK.test(name)
}

export function newMarkName(): string {
  const table = processTableId()
  const unique = table === undefined ? randomUUID() : `${table}_${randomUUID()}`
  return `writer.${process.pid}.${startOf(process.pid) ?? ''}.${unique}.${thisHost()}`
}

/** Whether the process that left this mark is gone. It can take as long as the lease to tell. */
export async function isAbandoned(mark: string): Promise<boolean> {
  const { pid, start, table, host } = MARK.exec(basename(mark))?.groups ?? {}
  const isInThisTable = table === undefined ? host === thisHost() : table === processTableId()
  if (isInThisTable) return !isRunning(Number(pid), start)
  // A mark that names no table may be of this machine under an earlier name.
  if (table === undefined && start && isRunning(Number(pid), start)) return false
  if (await isBeaconLit(mark)) return false
  return hasLapsed(mark)
}

async function hasLapsed(mark: string): Promise<boolean> {
  const renewedAt = await renewalTimeOf(mark)
  if (renewedAt === undefined) return false
  const age = Math.max(0, Date.now() - renewedAt)
  const deadline = performance.now() + Math.max(LEAST_WATCH_MS, LEASE_MS - age)
  while (performance.now() < deadline) {
    await sleep(POLL_MS)
    if ((await renewalTimeOf(mark)) !== renewedAt) return false
  }
  return true
}

/** Undefined if the mark is gone. The mark is opened, since a network file system may answer a plain `stat` from its cache. */
async function renewalTimeOf(mark: string): Promise<number | undefined> {
  const file = await open(mark).catch(() => undefined)
  try {
    return (await file?.stat())?.mtimeMs
  } finally {
    await file?.close()
  }
}

function thisHost(): string {
  return encodeURIComponent(hostname())
}

/**
 * On Linux, what names the table in which process ids are looked up: one boot of one kernel, and one container.
 * A host name does not, since a laptop changes its name and two containers can share one.
 */
function processTableId(): string | undefined {
  try {
    const boot = readFileSync('/proc/sys/kernel/random/boot_id', 'latin1')
    return sha256(Buffer.from(boot + readlinkSync('/proc/self/ns/pid'))).toString('hex', 0, 8)
  } catch {
    return undefined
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

/** On Linux, a process's start time. It tells the process from a later one with the same id, as containers often have. */
function startOf(pid: number): string | undefined {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'latin1')
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ')
    return fields[STATE_FIELD] === 'Z' ? undefined : fields[START_TIME_FIELD]
  } catch {
    return undefined
  }
}
