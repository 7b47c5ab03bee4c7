import { counted } from '@verbatim/text-evidence/display'
import { tokensOf } from '../source/tokens.js'
import { NOTE_OPENING } from './pins.js'
import type { CanonicalTurn, HandoffCounts, HandoffMessage, SourceProvenance, TurnRole } from './types.js'

/** How much of a session is written. Places count in its list of turns. */
export interface Layout {
  readonly pins: ReadonlySet<CanonicalTurn | undefined>
  /** Unpinned turns before this are dropped. */
  readonly keptFrom: number
  /** Unpinned calls before this are folded into runs. */
  readonly callsFrom: number
  /** The longest that a message may be, if it is not pinned and if it is. */
  readonly units: number
  readonly pinnedUnits: number
}

export interface Rendering {
  readonly messages: HandoffMessage[]
  readonly tokens: number
  readonly counts: Omit<HandoffCounts, 'unanswered'>
}

const LISTED_FILES = 30
const LISTED_TOOLS = 6

export function render(
  provenance: SourceProvenance,
  turns: readonly CanonicalTurn[],
  layout: Layout,
): Rendering {
  const page = new Page()
  const counts = { kept: 0, folded: 0, dropped: 0, shortened: 0, bodies: 0 }
  let next = 0
  let gap: CanonicalTurn[] = []
  let run: CanonicalTurn[] = []
  function closeRun(): void {
    // One call is as short as its run would be.
    if (run.length > 0) page.add('agent', run.length > 1 ? runLine(run) : callLine(run[0] as CanonicalTurn))
    counts[run.length > 1 ? 'folded' : 'kept'] += run.length
    run = []
  }
  for (const [at, turn] of turns.entries()) {
    const isPinned = layout.pins.has(turn)
    if (!isPinned && at < layout.keptFrom) {
      gap = [gap[0] ?? turn, turn]
      continue
    }
    if (turn.index > next) {
      closeRun()
      page.add('agent', gapLine(turn.index - next, gap))
      counts.dropped += turn.index - next
    }
    gap = []
    next = turn.index + 1
    if (turn.toolCall?.bodyDropped) counts.bodies++
    if (turn.toolCall && !isPinned && at < layout.callsFrom) {
      run.push(turn)
      continue
    }
    closeRun()
    counts.kept++
    const whole = turn.toolCall ? callLine(turn) : turn.text
    const text = shortened(whole, isPinned ? layout.pinnedUnits : layout.units, turn.ref)
    if (text !== whole) counts.shortened++
    page.add(
      turn.toolCall ? 'agent' : turn.role,
      turn.kind === 'summary' ? `[Summary of earlier work]\n${text}` : text,
    )
  }
  closeRun()
  const messages = page.withNote(noteOf(provenance, layout.pinnedUnits))
  return { messages, counts, tokens: messages.reduce((sum, { text }) => sum + tokensOf(text), 0) }
}

class Page {
  readonly #messages: { role: TurnRole; text: string }[] = []

  /** The agent's words and calls between two of the user's are one reply. */
  add(role: TurnRole, text: string): void {
    const last = this.#messages.at(-1)
    if (role === 'agent' && last?.role === role) last.text += `\n${text}`
    else this.#messages.push({ role, text })
  }

  /** It follows the first request, since agents take a session's title from that. */
  withNote(text: string): HandoffMessage[] {
    return this.#messages.toSpliced(this.#messages[0]?.role === 'user' ? 1 : 0, 0, { role: 'user', text })
  }
}

function callLine({ toolCall }: CanonicalTurn): string {
  return `[ran ${toolCall?.outcomeLine}]`
}

function spanOf(first: string | undefined, last: string | undefined): string {
  if (first !== undefined && last !== undefined && first !== last) return `, from ${first} to ${last}`
  const only = first ?? last
  return only === undefined ? '' : `, at ${only}`
}

function gapLine(count: number, [first, last]: readonly CanonicalTurn[]): string {
  return `[left out: ${count} of the messages and calls${spanOf(first?.ref, last?.ref)}]`
}

function runLine(run: readonly CanonicalTurn[]): string {
  const tools = new Map<string, number>()
  for (const { toolCall } of run)
    tools.set(toolCall?.toolName ?? '', (tools.get(toolCall?.toolName ?? '') ?? 0) + 1)
  const names = [...tools]
    .sort((a, b) => b[1] - a[1])
    .slice(0, LISTED_TOOLS)
    .map(([name, count]) => `${name} ×${count}`)
  const failed = run.filter(({ toolCall }) => toolCall?.isError)
  const lastFailure = failed.at(-1)?.toolCall?.resultRef
  const failures =
    failed.length > 0 ? `; ${failed.length} failed${lastFailure ? `, the last at ${lastFailure}` : ''}` : ''
  const last = run.at(-1)
  return `[ran ${counted(run.length, 'call')} (${names.join(', ')})${spanOf(run[0]?.ref, last?.toolCall?.resultRef ?? last?.ref)}${failures}]`
}

/** Both ends stay, since a request often ends with what is asked. */
function shortened(text: string, units: number, ref: string | undefined): string {
  if (text.length <= units + 80) return text
  const cut = `\n[… ${text.length - units} characters left out${ref ? `; the whole is at ${ref}` : ''}]\n`
  const tail = Math.floor(units / 3)
  return (text.slice(0, units - tail) + cut + text.slice(text.length - tail)).toWellFormed()
}

function noteOf({ ref, repo: { changedPaths } }: SourceProvenance, units: number): string {
  let left = units
  const listed = changedPaths
    .slice(-LISTED_FILES)
    .reverse()
    .filter((path) => {
      left -= path.length
      return left >= 0
    })
  const others = changedPaths.length - listed.length
  return [
    `${NOTE_OPENING} This conversation began in ${ref.agent} session ${ref.id}.`,
    'Lines in [brackets] record past tool calls and gaps. They are not a way to call tools, and files may have changed since.',
    changedPaths.length > 0 &&
      `Files changed, latest first: ${[...listed, ...(others > 0 ? [`and ${others} more`] : [])].join(', ')}.`,
    'Tool output was left out. Read any v1… ref with the read_evidence tool or `verbatim read REF`, and find anything else with search_evidence or `verbatim search TEXT`.',
  ]
    .filter(Boolean)
    .join('\n')
}
