import { resolve } from 'node:path'
import { LogError } from '../../errors.js'
import { readHead } from '../../head.js'
import { type ByteReader, bytesReader } from '../../source/log-source.js'
import { folderStore } from './folder-store.js'
import { native } from './index.js'
import type { LockedStore, NativeLogStore, TornLine } from './store.js'
import { inStore } from './store-errors.js'
import { readTail, type Tail } from './tail.js'
import { type NativeWriter, Writer } from './writer.js'

interface NativeSession {
  readonly sessionId: string
  readonly tenantId: string
  readonly projectId: string
  readonly cwd?: string
}

export interface NativeLogOptions extends NativeSession {
  /** The log is `<folder>/<sessionId>.jsonl`. The folder is made if it is missing. */
  readonly folder: string
}

export interface NativeStoreOptions extends NativeSession {
  /** The host's own place for this session's log. */
  readonly store: NativeLogStore
}

export interface NativeLogWriter extends NativeWriter {
  readonly logPath: string
}

const SESSION_ID = /^\w[\w.-]{0,127}$/
const OWNER_IDS = ['sessionId', 'tenantId', 'projectId'] as const

/**
 * Starts a native log, or goes on with one. A torn last line is set aside and recorded as `log_repaired`.
 * @throws {LogError} `log_locked`, `scope_mismatch`, `not_a_log`, `invalid_record`, `write_failed`
 */
export function openNativeLog(options: NativeLogOptions): Promise<NativeLogWriter>
export function openNativeLog(options: NativeStoreOptions): Promise<NativeWriter>
export async function openNativeLog(
  options: NativeSession & Partial<NativeLogOptions & NativeStoreOptions>,
): Promise<NativeWriter> {
  checkIds(options)
  const { folder, store } = options
  if (folder === undefined && typeof store?.lock === 'function') return openIn(store, options)
  if (typeof folder !== 'string' || store !== undefined)
    throw new LogError('invalid_record', 'Pass either a folder, or a store that is a NativeLogStore.')
  const logPath = resolve(folder, `${options.sessionId}.jsonl`)
  return Object.assign(await openIn(folderStore(logPath), options), { logPath })
}

function checkIds({ sessionId, tenantId, projectId }: NativeSession): void {
  const hasOwner = [tenantId, projectId].every((id) => typeof id === 'string' && id !== '')
  if (hasOwner && SESSION_ID.test(sessionId ?? '')) return
  throw new LogError(
    'invalid_record',
    'Pass a tenantId, a projectId, and a sessionId of up to 128 letters, digits, dots, dashes or underscores.',
  )
}

async function openIn(store: NativeLogStore, session: NativeSession): Promise<NativeWriter> {
  const locked = await inStore(store.name, () => store.lock())
  try {
    return await inStore(store.name, () => startWriter(store, locked, session))
  } catch (error) {
    // The first failure is the one that explains, so a failure to unlock does not replace it.
    await inStore(store.name, () => locked.unlock()).catch(() => {})
    throw error
  }
}

async function startWriter(
  store: NativeLogStore,
  locked: LockedStore,
  session: NativeSession,
): Promise<Writer> {
  const { sessionId, tenantId, projectId, cwd } = session
  const tail = await ownTail(store, session)
  let { endOffset } = tail
  if (tail.lacksLineFeed) {
    await locked.append(Buffer.from('\n'), endOffset)
    endOffset++
  }
  const torn = tail.torn.length > 0 ? await setTornLineAside(store.name, locked, tail) : undefined
  const writer = new Writer(store.name, sessionId, locked, { ...tail, endOffset })
  if (tail.prev === null)
    await writer.queueRecord({ type: 'session_started', tenantId, projectId, cwd }).durable
  if (torn)
    await writer.queueRecord({ type: 'log_repaired', tornBytes: torn.bytes.length, savedAs: torn.name })
      .durable
  return writer
}

/** The tail of the log in the store, which must be this session's. */
async function ownTail(store: NativeLogStore, session: NativeSession): Promise<Tail> {
  const reader = await openOrEmpty(store)
  try {
    const declared = (await readHead(reader, [native]))?.session
    if (declared && OWNER_IDS.some((id) => declared[id] !== session[id])) {
      throw new LogError(
        'scope_mismatch',
        `${store.name} is not a log of this session, tenant and project. Use another sessionId.`,
      )
    }
    return await readTail(reader)
  } finally {
    await reader.close()
  }
}

async function openOrEmpty(store: NativeLogStore): Promise<ByteReader> {
  try {
    return await store.open()
  } catch (error) {
    const isNew = error instanceof LogError && error.code === 'log_not_found'
    if (!isNew) throw error
    return bytesReader(store.name, Buffer.alloc(0), '')
  }
}

async function setTornLineAside(logName: string, locked: LockedStore, tail: Tail): Promise<TornLine> {
  if (!locked.setAside) {
    throw new LogError(
      'write_failed',
      `${logName} ends in part of a record, from byte ${tail.endOffset}. Give its store a setAside, or cut the log there.`,
    )
  }
  const torn = { name: `torn-${tail.seq + 1}-${Date.now()}.bin`, offset: tail.endOffset, bytes: tail.torn }
  await locked.setAside(torn)
  return torn
}
