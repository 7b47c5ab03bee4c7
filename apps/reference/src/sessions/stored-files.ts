import { mkdirSync } from 'node:fs'
import { dirname } from 'node:path'
import { LogError, lockFolder } from '@verbatim/log-format'
import writeFileAtomic from 'write-file-atomic'
import { AppError } from '../app-error.js'
import type { Places } from './places.js'

const LOCK_WAIT_MS = 120_000

/** Replaces a private JSON file whole, and durably. */
export function writeStored(path: string, value: object): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 })
  writeFileAtomic.sync(path, JSON.stringify(value), { mode: 0o600 })
}

export class StoreBusy extends AppError {}

/** Archiving and erasing take turns. A killed process leaves no lock. */
export async function withStoreLock<Result>(
  { lock }: Places,
  work: () => Promise<Result>,
  waitMs = LOCK_WAIT_MS,
): Promise<Result> {
  mkdirSync(lock, { recursive: true, mode: 0o700 })
  let unlock: (() => Promise<void>) | undefined
  for (const deadline = Date.now() + waitMs; !unlock; ) {
    unlock = await lockFolder(lock).catch((error) => {
      if (!(error instanceof LogError)) throw error
      if (Date.now() < deadline) return undefined
      throw new StoreBusy(
        `Another Verbatim is archiving or erasing, and holds ${lock}. Try again when it is done.`,
      )
    })
  }
  try {
    return await work()
  } finally {
    await unlock()
  }
}
