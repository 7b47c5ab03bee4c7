import { mask } from '@verbatim/matcher/secrets'
import { AppError } from '@verbatim/retention/errors'
import { type KeptLog, sessionScope } from '@verbatim/retention/machine'
import { inRegistry, registrationsOf, withRegistry } from '@verbatim/retention/registry'
import { timeText } from '@verbatim/text-evidence/display'
import { findPlaces } from '../../host/places.js'
import { printRows } from '../table.js'
import { report } from '../terminal.js'
import { withLogs } from '../with-logs.js'

interface TagOptions {
  readonly title?: string
  readonly add?: readonly string[]
  readonly remove?: readonly string[]
  readonly json?: boolean
}

const TAG = /^[^\s,]{1,64}$/
const TITLE_UNITS = 1000

export function tag(session: string, words: readonly string[], options: TagOptions): Promise<number> {
  const { title, remove = [], json } = options
  const add = [...words, ...(options.add ?? [])]
  const wrong = add.find((each) => !TAG.test(each))
  if (wrong !== undefined)
    throw new AppError(
      `"${wrong.slice(0, 80)}" is not a tag. Use up to 64 characters, with no space or comma.`,
    )
  if (title && title.length > TITLE_UNITS) throw new AppError(`Keep the title to ${TITLE_UNITS} characters.`)
  return withLogs(async (logs) => {
    const scope = await sessionScope(logs, session)
    const sessionId = scope.logs[0]?.summary.session.sessionId
    if (sessionId === undefined) throw new AppError(`${session} has no records yet. Tag it once it has.`)
    const own = scope.logs.filter(({ summary }) => summary.session.sessionId === sessionId)
    const current: KeptLog[] = []
    for await (const log of logs.index.upToDate(own, [])) current.push(log)
    const labels = await withRegistry(logs.places, async (registry) => {
      await registry.register(registrationsOf(current))
      return registry.label(sessionId, { title, add, remove })
    })
    const shown = labels.title && mask(labels.title).text
    await report(
      json,
      { type: 'labels', sessionId, title: shown, tags: labels.tags },
      `${sessionId}: ${shown ? `"${shown}"` : "the log's own title"}; tags: ${labels.tags.join(', ') || 'none'}`,
    )
    return 0
  })
}

export async function audit(
  session: string | undefined,
  options: { readonly limit: number; readonly json?: boolean },
): Promise<number> {
  const rows = await inRegistry(findPlaces(), (registry) => registry.audit(session ?? '', options.limit + 1))
  return printRows(
    (rows ?? []).map((row) => ({ type: 'audit', ...row })),
    {
      ...options,
      empty: `Nothing has been recorded${session ? ` for ${session}` : ''}. Archiving, erasing and handing off are.`,
      head: ['TIME', 'ACTION', 'SESSION', 'DETAILS'],
      cells: ({ at, action, sessionId, actor, metadata }) => [
        timeText(Date.parse(at)),
        action,
        sessionId,
        Object.entries({ ...(actor && { by: actor.id }), ...metadata })
          .map(([name, value]) => `${name}=${value}`)
          .join(' '),
      ],
    },
  )
}
