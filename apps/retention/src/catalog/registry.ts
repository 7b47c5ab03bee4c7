import { randomUUID } from 'node:crypto'
import { batchesOf, Database, type Db } from './database.js'
import { deleteSessions } from './deletion.js'
import { copyRowsFrom } from './memory-copy.js'
import { storeOn } from './store.js'
import type { Catalog, HandoffRecord, SessionAuditEntry, SessionMetadata } from './types.js'

/** Whose the sessions on this machine are. */
export const LOCAL_USER = 'local'

/** What the logs say of a session. Its title and text stay in them. */
export interface Registration {
  readonly sessionId: string
  readonly agent: string
  readonly startedAt: number
  readonly updatedAt: number
  readonly isOpen: boolean
}

export interface Labelling {
  /** Empty to go back to the log's own. */
  readonly title?: string
  readonly add: readonly string[]
  readonly remove: readonly string[]
}

export type AuditEvent = Pick<SessionAuditEntry, 'sessionId' | 'action' | 'actor' | 'metadata'>

/** The app's use of the catalog: what the contract does a row at a time, for many sessions in one transaction. */
export class Registry {
  readonly store: Catalog

  private constructor(readonly database: Database) {
    this.store = storeOn(database)
  }

  static async open(location: string): Promise<Registry> {
    return new Registry(await Database.open(location))
  }

  /** A copy in memory of a SQLite catalog. What is written to it is lost. */
  static async copyOf(path: string): Promise<Registry> {
    const registry = await Registry.open(':memory:')
    await registry.database.run((db) => copyRowsFrom(path, db))
    return registry
  }

  /** Adds sessions and their agents, or brings their activity up to date. */
  register(sessions: readonly Registration[]): Promise<void> {
    return this.database.transaction((db) => registerIn(db, LOCAL_USER, sessions))
  }

  sessions(): Promise<readonly SessionMetadata[]> {
    return this.store.listSessions({ userId: LOCAL_USER })
  }

  /** Those with a title or tags. */
  labelled(): Promise<SessionMetadata[]> {
    return this.database.list((db) =>
      db
        .selectFrom('sessions')
        .selectAll()
        .where((where) => where.or([where('title', 'is not', null), where('tags', 'is not', null)]))
        .where('userId', '=', LOCAL_USER),
    )
  }

  /** In one transaction, so that two processes that tag one session both count. */
  label(sessionId: string, { title, add, remove }: Labelling): Promise<{ title?: string; tags: string[] }> {
    return this.database.transaction(async (db) => {
      const session = db.updateTable('sessions').where('id', '=', sessionId)
      // Writing first takes the row's lock.
      const before = await session
        .set((row) => ({ title: title === undefined ? row.ref('title') : title || null }))
        .returning(['title', 'tags'])
        .executeTakeFirstOrThrow()
      const tags = [...new Set<string>([...JSON.parse(before.tags ?? '[]'), ...add])].filter(
        (tag) => !remove.includes(tag),
      )
      await session.set({ tags: tags.length > 0 ? JSON.stringify(tags) : null }).execute()
      return { title: before.title ?? undefined, tags }
    })
  }

  handoffs(): Promise<(HandoffRecord & { sessionId: string })[]> {
    return this.database.list((db) => db.selectFrom('handoffs').selectAll().orderBy('seq'))
  }

  record(events: readonly AuditEvent[]): Promise<void> {
    return this.database.transaction((db) => recordIn(db, events))
  }

  /** Newest first, with the erasures. */
  audit(prefix: string, limit: number): Promise<Omit<SessionAuditEntry, 'id'>[]> {
    return this.database.list((db) =>
      db
        .selectFrom((from) =>
          from
            .selectFrom('audit')
            .select(['seq', 'sessionId', 'action', 'at', 'details'])
            .unionAll(
              from
                .selectFrom('erasures')
                .select((row) => ['seq', 'sessionId', 'action', 'at', row.val('{}').as('details')]),
            )
            .as('events'),
        )
        .selectAll()
        .where((row) =>
          row(row.fn('substr', ['sessionId', row.lit(1), row.lit([...prefix].length)]), '=', prefix),
        )
        .orderBy('at', 'desc')
        .orderBy('seq', 'desc')
        .$if(limit < Infinity, (query) => query.limit(limit)),
    )
  }

  /** Removes the sessions and notes that it did. Done twice with one `at`, it notes that once. */
  erase(sessionIds: readonly string[], action: string, at: number): Promise<void> {
    return this.database.erasing((db) => eraseIn(db, sessionIds, action, at))
  }

  noteRestored(sessionIds: readonly string[]): Promise<void> {
    return this.database.transaction((db) => noteIn(db, sessionIds, 'restored', Date.now()))
  }
}

export async function registerIn(db: Db, userId: string, sessions: readonly Registration[]): Promise<void> {
  for (const id of new Set(sessions.map(({ agent }) => agent).sort()))
    await db
      .insertInto('agents')
      .values({ id, displayName: id, registeredAt: Date.now() })
      .onConflict((conflict) => conflict.doNothing())
      .execute()
  const rows = sessions.map(({ sessionId, agent, startedAt, updatedAt, isOpen }) => ({
    id: sessionId,
    userId,
    agentId: agent,
    createdAt: Math.floor(startedAt),
    updatedAt: Math.floor(updatedAt),
    closedAt: isOpen ? null : Math.floor(updatedAt),
  }))
  // In one order, so that two transactions cannot each wait for the other's rows.
  for (const batch of batchesOf(rows.sort((a, b) => (a.id < b.id ? -1 : 1))))
    await db
      .insertInto('sessions')
      .values(batch)
      .onConflict((conflict) =>
        conflict.column('id').doUpdateSet((row) => ({
          updatedAt: row.ref('excluded.updatedAt'),
          closedAt: row.ref('excluded.closedAt'),
        })),
      )
      .execute()
}

export async function recordIn(db: Db, events: readonly AuditEvent[]): Promise<void> {
  const rows = events.map(({ sessionId, action, ...details }) => ({
    id: randomUUID(),
    sessionId,
    action,
    at: Date.now(),
    details: JSON.stringify(details),
  }))
  for (const batch of batchesOf(rows)) await db.insertInto('audit').values(batch).execute()
}

export async function eraseIn(
  db: Db,
  sessionIds: readonly string[],
  action: string,
  at: number,
): Promise<void> {
  for (const ids of batchesOf(sessionIds)) await deleteSessions(db, (where) => where('id', 'in', ids))
  await noteIn(db, sessionIds, action, at)
}

export async function noteIn(
  db: Db,
  sessionIds: readonly string[],
  action: string,
  at: number,
): Promise<void> {
  for (const ids of batchesOf(sessionIds)) {
    await db.deleteFrom('erasures').where('at', '=', at).where('sessionId', 'in', ids).execute()
    await db
      .insertInto('erasures')
      .values(ids.map((sessionId) => ({ sessionId, action, at })))
      .execute()
  }
}
