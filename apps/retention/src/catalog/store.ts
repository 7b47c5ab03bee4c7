import type { Database } from './database.js'
import { deleteSessions } from './deletion.js'
import { CatalogError } from './errors.js'
import * as input from './inputs.js'
import { checked } from './inputs.js'
import type { AgentRegistryEntry, Catalog, SessionMetadata } from './types.js'

const sessionIdOf = (value: string): string => checked(input.id, value, 'sessionId')
const agentIdOf = (value: string): string => checked(input.id, value, 'agentId')

/** The contract, in SQL that both databases take. Deletions cascade by foreign keys, which also refuse orphans. */
export function storeOn(database: Database): Catalog {
  return {
    ...sessionsIn(database),
    ...agentsIn(database),
    ...historyIn(database),
    close: () => database.close(),
  }
}

type Methods<Suffix extends string> = Pick<Catalog, Extract<keyof Catalog, `${string}${Suffix}${string}`>>

function sessionsIn(database: Database): Methods<'Session'> {
  return {
    createSession: (metadata) =>
      database.change((db) => db.insertInto('sessions').values(checked(input.session, metadata, 'metadata'))),
    async getSession(sessionId) {
      const [session] = await database.list<SessionMetadata>((db) =>
        db.selectFrom('sessions').selectAll().where('id', '=', sessionIdOf(sessionId)),
      )
      return session ?? null
    },
    listSessions: (scope) =>
      database.list((db) =>
        db
          .selectFrom('sessions')
          .selectAll()
          .where((where) => where.and(checked(input.scope, scope, 'scope')))
          .orderBy('createdAt', 'desc')
          .orderBy('seq', 'desc'),
      ),
    updateSession: (sessionId, patch) =>
      database.change((db) => {
        const {
          id = sessionId,
          updatedAt = Date.now(),
          ...fields
        } = checked(input.sessionPatch, patch, 'patch')
        if (id !== sessionId)
          throw new CatalogError(
            'invalid_input',
            "A session's id cannot be changed. Leave it out of the patch.",
          )
        return db
          .updateTable('sessions')
          .set({ ...fields, updatedAt })
          .where('id', '=', sessionIdOf(sessionId))
      }),
    closeSession: (sessionId, closedAt) =>
      database.change((db) =>
        db
          .updateTable('sessions')
          .set({ closedAt: checked(input.time, closedAt, 'closedAt') })
          .where('id', '=', sessionIdOf(sessionId)),
      ),
    async deleteSession(sessionId) {
      await database.erasing((db) => deleteSessions(db, (where) => where('id', '=', sessionIdOf(sessionId))))
    },
    pruneSessions: (options) =>
      database.erasing(async (db) => {
        const { beforeEpochMs, closedOnly } = checked(input.pruneOptions, options, 'opts')
        return deleteSessions(db, (where) =>
          where.and([
            ...(beforeEpochMs === undefined ? [] : [where('createdAt', '<', beforeEpochMs)]),
            ...(closedOnly ? [where('closedAt', 'is not', null)] : []),
          ]),
        )
      }),
  }
}

function agentsIn(database: Database): Methods<'Agent'> {
  return {
    registerAgent: (entry) =>
      database.change((db) => {
        const { retiredAt = null, tags = null, ...rest } = checked(input.agent, entry, 'entry')
        const row = { ...rest, retiredAt, tags }
        return db
          .insertInto('agents')
          .values(row)
          .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
      }),
    retireAgent: (agentId, retiredAt) =>
      database.change((db) =>
        db
          .updateTable('agents')
          .set({ retiredAt: checked(input.time, retiredAt, 'retiredAt') })
          .where('id', '=', agentIdOf(agentId)),
      ),
    async resolveAgent(agentId) {
      const [agent] = await database.list<AgentRegistryEntry>((db) =>
        db.selectFrom('agents').selectAll().where('id', '=', agentIdOf(agentId)),
      )
      return agent ?? null
    },
    deleteAgent: (agentId) =>
      database.change((db) => db.deleteFrom('agents').where('id', '=', agentIdOf(agentId))),
    listAgents: () =>
      database.list((db) => db.selectFrom('agents').selectAll().orderBy('registeredAt').orderBy('seq')),
  }
}

function historyIn(database: Database): Methods<'Handoff' | 'WorkflowRun' | 'Audit'> {
  return {
    appendHandoff: (sessionId, record) =>
      database.change((db) =>
        db
          .insertInto('handoffs')
          .values({ sessionId: sessionIdOf(sessionId), ...checked(input.handoff, record, 'record') }),
      ),
    listHandoffs: (sessionId) =>
      database.list((db) =>
        db
          .selectFrom('handoffs')
          .select(['at', 'stepNumber', 'details'])
          .where('sessionId', '=', sessionIdOf(sessionId))
          .orderBy('at')
          .orderBy('seq'),
      ),
    attachWorkflowRun: (run) =>
      database.change((db) => {
        const row = checked(input.workflowRun, run, 'run')
        return db
          .insertInto('workflowRuns')
          .values(row)
          .onConflict((conflict) =>
            conflict.columns(['sessionId', 'workflowId', 'threadId']).doUpdateSet(row),
          )
      }),
    updateWorkflowRunStatus: (sessionId, workflowId, threadId, status) =>
      database.change((db) =>
        db
          .updateTable('workflowRuns')
          .set({ status: checked(input.status, status, 'status') })
          .where('sessionId', '=', sessionIdOf(sessionId))
          .where('workflowId', '=', checked(input.id, workflowId, 'workflowId'))
          .where('threadId', '=', checked(input.id, threadId, 'threadId')),
      ),
    listWorkflowRuns: (sessionId) =>
      database.list((db) =>
        db
          .selectFrom('workflowRuns')
          .selectAll()
          .where('sessionId', '=', sessionIdOf(sessionId))
          .orderBy('attachedAt')
          .orderBy('seq'),
      ),
    appendAuditEntry: (entry) =>
      database.change((db) => db.insertInto('audit').values(checked(input.auditEntry, entry, 'entry'))),
    listAuditEntries: (sessionId, options = {}) =>
      database.list((db) =>
        db
          .selectFrom('audit')
          .selectAll()
          .where('sessionId', '=', sessionIdOf(sessionId))
          .orderBy('at', 'desc')
          .orderBy('seq', 'desc')
          .limit(checked(input.auditOptions, options, 'opts').limit),
      ),
    pruneAuditEntries: (beforeEpochMs) =>
      database.run(async (db) => {
        const query = db
          .deleteFrom('audit')
          .where('at', '<', checked(input.epochMs, beforeEpochMs, 'beforeEpochMs'))
        return Number((await query.executeTakeFirstOrThrow()).numDeletedRows)
      }),
  }
}
