import { openedArguments } from '@verbatim/log-format'
import { previewOf } from '../compaction/atoms.js'
import { argumentsText, charsIn } from '../compaction/messages.js'
import { type Branch, restatesCall } from '../source/branch.js'

/** From one message of the user's to the next. */
export interface MapRow {
  /** Of its first text. */
  readonly ref: string
  readonly label: string
  /** Characters that the model was given: under `user`, `assistant` and `other`, and under `tool:NAME`. */
  readonly chars: Record<string, number>
  errors: number
  /** Outputs that the agent cut short. */
  cuts: number
  /** The agent's own compaction has taken it out of the context. */
  readonly isCompacted: boolean
}

const MAX_ROWS = 1000
const KINDS: Readonly<Record<string, string>> = { user_message: 'user', assistant_message: 'assistant' }

/** What fills a session's context, along its live branch. In a very long one, the oldest rows are joined. */
export async function mapOf(branch: Branch): Promise<MapRow[]> {
  const rows: MapRow[] = []
  let at = 0
  await branch.visit(async ({ log, record, parts }) => {
    const isCompacted = at++ < branch.context.keptFrom
    for (const [index, part] of record.isAside ? [] : parts.entries()) {
      const { source, toolName = 'tool', text } = part
      if (restatesCall(part, index)) continue
      if (
        source === 'user_message' ||
        source === 'derived_summary' ||
        rows.at(-1)?.isCompacted !== isCompacted
      ) {
        const label =
          source === 'user_message'
            ? previewOf(text, 100)
            : source === 'derived_summary'
              ? '(summary)'
              : '(continued)'
        if (
          rows.push({
            ref: await branch.refOf(log, part),
            label,
            chars: {},
            errors: 0,
            cuts: 0,
            isCompacted,
          }) > MAX_ROWS
        )
          joinOldest(rows)
      }
      const row = rows.at(-1) as MapRow
      const kind = source.startsWith('tool_') ? `tool:${toolName}` : (KINDS[source] ?? 'other')
      const sent =
        source === 'tool_call' ? toolName + argumentsText(openedArguments(part.arguments ?? text)) : text
      row.chars[kind] = (row.chars[kind] ?? 0) + charsIn(record.parts?.[index]?.seenText ?? sent)
      if (part.isError) row.errors++
      if (part.truncated) row.cuts++
    }
  })
  return rows
}

function joinOldest(rows: MapRow[]): void {
  const at = rows[0]?.isCompacted === rows[1]?.isCompacted ? 0 : 1
  const [first, second] = rows.slice(at) as [MapRow, MapRow]
  for (const [kind, chars] of Object.entries(second.chars))
    first.chars[kind] = (first.chars[kind] ?? 0) + chars
  rows.splice(at, 2, {
    ...first,
    label: '(earlier turns)',
    errors: first.errors + second.errors,
    cuts: first.cuts + second.cuts,
  })
}
