import {
  addFirstDraft,
  CompactionError,
  checkRange,
  type DraftPlan,
  flagText,
  groupsOf,
  pickSpan,
  SessionCompaction,
  sizesOf,
} from '@verbatim/continuation/review'
import { land, sourceSessionIn } from '@verbatim/continuation/source'
import { sha256 } from '@verbatim/log-format'
import { AppError } from '@verbatim/retention/errors'
import { type Machine, withLogsOf } from '@verbatim/retention/machine'
import type { Context } from 'hono'
import { type Api, type Env, json, replies, withEvidence } from './api.js'
import { commitBody, commitReply, reviewBody, reviewReply, sessionPath } from './schemas.js'

/** The server keeps no plan, so a revision is a hash of what the plan would do. */
function revisionOf({ ranges }: DraftPlan): string {
  const effects = ranges.map(({ messageKeys, summary, topic, stubs }) => [messageKeys, summary, topic, stubs])
  return sha256(Buffer.from(JSON.stringify(effects))).toString('hex', 0, 8)
}

export function addCompactionRoutes(api: Api, machineNow: () => Promise<Machine>): void {
  /** A review is many requests about one session, so the latest is kept until its logs or the machine's settings change. */
  let latest: { machine: Machine; version: string; compaction: SessionCompaction } | undefined
  async function compactionOf(context: Context<Env>, session: string): Promise<SessionCompaction> {
    const machine = await machineNow()
    return withEvidence(context, (evidence, signal) =>
      evidence.withSession(
        session,
        async ({ index, logs, main }) => {
          if (main.end !== undefined)
            throw new AppError(
              "That session is in scope only as another's history. Serve it by itself to compact it.",
            )
          const version = logs.map(({ file }) => file.version).join()
          if (latest?.machine === machine && latest.version === version) return latest.compaction
          const compaction = await SessionCompaction.of(machine, await sourceSessionIn(index, logs, main))
          latest = { machine, version, compaction }
          return compaction
        },
        signal,
      ),
    )
  }

  api.openapi(
    {
      method: 'post',
      path: '/api/sessions/{session}/review',
      operationId: 'reviewCompaction',
      summary: 'Work out what a compaction plan would do. It changes nothing',
      request: { params: sessionPath, body: { ...json(reviewBody), required: true } },
      responses: replies(reviewReply),
    },
    async (context) => {
      const { plan, auto, pick } = context.req.valid('json')
      const compaction = await compactionOf(context, context.req.valid('param').session)
      const { atoms } = compaction
      let draft = compaction.draftOf(plan)
      if (pick) draft = pickSpan(draft, atoms, pick)
      if (auto) draft = addFirstDraft(draft, atoms)
      const turns = groupsOf(atoms).map((group) => ({
        startRef: group[0]?.ref ?? '',
        endRef: group.at(-1)?.ref ?? '',
        ref: group[0]?.messages[0]?.textRefs?.[0],
      }))
      const ranges = draft.ranges.map((range) => {
        const {
          startRef,
          endRef,
          summary,
          topic,
          stubs,
          startPreview,
          originalContentChars,
          replacementContentChars,
        } = range
        const flags = checkRange(range, atoms).map(flagText)
        return {
          startRef,
          endRef,
          summary,
          topic,
          stubs: stubs !== undefined,
          startPreview,
          originalContentChars,
          replacementContentChars,
          flags,
        }
      })
      return context.json(
        {
          fingerprint: compaction.fingerprint(),
          revision: revisionOf(draft),
          turns,
          ranges,
          ...sizesOf(draft, atoms),
        },
        200,
      )
    },
  )

  api.openapi(
    {
      method: 'post',
      path: '/api/sessions/{session}/commit',
      operationId: 'commitCompaction',
      summary: 'Write the reviewed plan as a new session',
      request: { params: sessionPath, body: { ...json(commitBody), required: true } },
      responses: replies(commitReply),
    },
    async (context) => {
      const { plan, revision } = context.req.valid('json')
      const compaction = await compactionOf(context, context.req.valid('param').session)
      const draft = compaction.draftOf(plan)
      if (revisionOf(draft) !== revision)
        throw new CompactionError('stale_review', 'That is not the plan that was reviewed. Review it again.')
      const landing = compaction.landingOf(draft)
      const landed = await withLogsOf(await machineNow(), (logs) => land(logs, landing))
      return context.json({ ...landed, ...sizesOf(draft, compaction.atoms) }, 200)
    },
  )
}
