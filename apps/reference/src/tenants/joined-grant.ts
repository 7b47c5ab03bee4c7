import { NotFound } from '../app-error.js'
import type { Grant } from '../search/grant.js'
import type { Hit } from '../search/hits.js'

/** Several projects as one scope. `onServed` hears of each session whose text is about to be given out. */
export function joinedGrant<Project extends { readonly grant: Grant }>(
  name: string,
  projects: readonly Project[],
  onServed: (project: Project, sessionId: string, action: 'searched' | 'read') => void,
): Grant {
  async function inFirst<Result>(work: (project: Project) => Promise<Result>): Promise<Result> {
    for (const project of projects) {
      try {
        return await work(project)
      } catch (error) {
        if (!(error instanceof NotFound)) throw error
      }
    }
    throw new NotFound(
      `That session or ref is not in ${name}, or its text has changed. Search again, or list the sessions.`,
    )
  }

  return {
    name,
    async *search(request, meta, coverage) {
      const { session } = request
      const searched =
        session === undefined
          ? projects
          : [await inFirst((project) => project.grant.inSession(session, async () => project))]
      const streams = await Promise.all(
        searched.map(async (project) => {
          const hits = project.grant.search(request, meta, coverage)[Symbol.asyncIterator]()
          return { project, hits, next: (await hits.next()).value as Hit | undefined }
        }),
      )
      const timeOf = (stream: (typeof streams)[number]): number =>
        stream.next ? (stream.next.match.recordedAt ?? 0) : -1
      const given = new Set<string>()
      for (;;) {
        const newest = streams.reduce(
          (best, stream) => (best && timeOf(best) >= timeOf(stream) ? best : stream),
          streams[0],
        )
        if (!newest?.next) return
        // One log can be in two projects, and a cursor must name one place.
        const { ref, byteOffset, sessionId } = newest.next.match
        if (!given.has(`${ref} ${byteOffset}`)) {
          given.add(`${ref} ${byteOffset}`)
          onServed(newest.project, sessionId, 'searched')
          yield newest.next
        }
        newest.next = (await newest.hits.next()).value
      }
    },
    withPart: (ref, work) =>
      inFirst((project) =>
        project.grant.withPart(ref, (part) => {
          onServed(project, part.facts.sessionId, 'read')
          return work(part)
        }),
      ),
    inSession: (session, work) =>
      inFirst((project) =>
        project.grant.inSession(session, (context, logs) => {
          for (const { summary } of logs) onServed(project, summary.session.sessionId, 'read')
          return work(context, logs)
        }),
      ),
    async sessions(request) {
      const lists = await Promise.all(projects.map(({ grant }) => grant.sessions(request)))
      const rows = lists.flatMap((list) => list.rows).sort((a, b) => b.updatedAt - a.updatedAt)
      return { rows: rows.slice(0, request.limit + 1), problems: lists.flatMap((list) => list.problems) }
    },
  }
}
