import { sha256 } from '@verbatim/log-format'
import type { Context as HttpContext } from 'hono'
import { checkRange, flagText } from '../compaction/check.js'
import { pickSpan, sizesOf } from '../compaction/draft.js'
import { CompactionError } from '../compaction/errors.js'
import { addFirstDraft } from '../compaction/first-draft.js'
import { groupsOf } from '../compaction/inventory.js'
import { SessionCompaction } from '../compaction/session-compaction.js'
import type { DraftPlan } from '../compaction/types.js'
import { land } from '../continuation/landing.js'
import { sourceSessionIn } from '../continuation/source.js'
import type { Context } from '../search/freshness.js'
import { mainLogIn } from '../sessions/scope.js'
import { type Api, type Env, granted, json, replies } from './api.js'
import { commitBody, commitReply, reviewBody, reviewReply, sessionPath } from './schemas.js'

/** The server keeps no plan, so a revision is a hash of what the plan would do. */
function revisionOf({ ranges }: DraftPlan): string {
  const effects = ranges.map(({ messageKeys, summary, topic, stubs }) => [messageKeys, summary, topic, stubs])
  return sha256(Buffer.from(JSON.stringify(effects))).toString('hex', 0, 8)
}

export function addCompactionRoutes(api: Api, local: Context): void {
  /** A review is many requests about one session. */
  let latest: { version: string; compaction: SessionCompaction } | undefined
  async function compactionOf(context: HttpContext<Env>, session: string): Promise<SessionCompaction> {
    const source = await granted(context, (grant) =>
      grant.inSession(session, ({ logs }, scoped) =>
        sourceSessionIn(logs, scoped, mainLogIn(scoped, session)),
      ),
    )
    const version = source.logs.map(({ file }) => file.version).join()
    if (latest?.version !== version)
      latest = { version, compaction: await SessionCompaction.of(local.logs, source, context.req.raw.signal) }
    return latest.compaction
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
      const landed = await local.logs.use(() => land(local, landing))
      return context.json({ ...landed, ...sizesOf(draft, compaction.atoms) }, 200)
    },
  )
}
