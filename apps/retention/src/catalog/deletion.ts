import type { Expression, ExpressionBuilder, SqlBool } from 'kysely'
import type { Db } from './database.js'
import type { Tables } from './tables.js'

/**
 * Every deletion of sessions goes through here. The rest of their rows go by cascade. A project that loses a log
 * gets a new version, so that replicas stop serving it, and is marked, so that its next writer clears the objects.
 */
export async function deleteSessions(
  db: Db,
  which: (where: ExpressionBuilder<Tables, 'sessions'>) => Expression<SqlBool>,
): Promise<number> {
  const ids = db.selectFrom('sessions').select('id').where(which)
  await db
    .updateTable('projects')
    .set((row) => ({ version: row('version', '+', 1), isDirty: 1 }))
    .where('seq', 'in', db.selectFrom('storedLogs').select('project').where('sessionId', 'in', ids))
    .execute()
  return Number((await db.deleteFrom('sessions').where(which).executeTakeFirstOrThrow()).numDeletedRows)
}
