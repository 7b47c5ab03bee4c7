import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { LogError, lockFolder, type Unlock } from '@verbatim/log-format'
import { AppError } from '../errors.js'
import type { Places } from './places.js'

const LOCK_WAIT_MS = 120_000

/** Replaces a private JSON file whole, and durably. If the disk takes only part of it, the old file stays. */
export function writeStored(path: string, value: object): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 })
  const draft = `${path}.${process.pid}.draft`
  try {
    writeFileSync(draft, JSON.stringify(value), { mode: 0o600, flush: true })
    renameSync(draft, path)
  } finally {
    rmSync(draft, { force: true })
  }
}

export class StoreBusy extends AppError {}

export type StoreLock = Pick<Unlock, 'confirm'>

interface LockOptions {
  readonly waitMs?: number
  /** Go on without the lock if nobody holds it and the disk cannot take it, since then nobody else can get it. */
  readonly evenIfUnwritable?: boolean
}

/** Archiving, erasing and writing a new session take turns. The lock of a killed process is cleared. */
export async function withStoreLock<Result>(
  { lock: folder }: Places,
  work: (lock: StoreLock) => Promise<Result>,
  { waitMs = LOCK_WAIT_MS, evenIfUnwritable }: LockOptions = {},
): Promise<Result> {
  const unlock = await waitForLock(folder, waitMs).catch((error) => {
    const isHeld = error instanceof StoreBusy || (existsSync(folder) && readdirSync(folder).length > 0)
    if (isHeld || !evenIfUnwritable) throw error
    return undefined
  })
  try {
    return await work({ confirm: () => unlock?.confirm() })
  } finally {
    await unlock?.()
  }
}

async function waitForLock(folder: string, waitMs: number): Promise<Unlock> {
  mkdirSync(folder, { recursive: true, mode: 0o700 })
  const deadline = Date.now() + waitMs
  do {
    try {
      return await lockFolder(folder)
    } catch (error) {
      if (!(error instanceof LogError)) throw error
    }
  } while (Date.now() < deadline)
  throw new StoreBusy(
    `Another Verbatim is archiving or erasing, and holds ${folder}. Try again when it is done.`,
  )
}
