import { argumentText, asObject, asString } from '@verbatim/log-format'
import { mask, maskArguments } from '@verbatim/matcher/secrets'
import { headOf } from '@verbatim/text-evidence/display'
import { CompactionError } from './errors.js'
import { callsOf, metricsOf, piecesOf, SUMMARY_TYPE } from './messages.js'
import type { Atom, AtomKind, MessageLike, MessageRef, OrdinarySpan, SelectionSpan } from './types.js'

const PREVIEW_UNITS = 180
const KINDS: Readonly<Record<string, AtomKind>> = {
  user: 'user',
  assistant: 'assistant',
  bashExecution: 'bash',
  toolResult: 'orphan_tool_result',
  custom: 'custom',
}
const COMPRESSIBLE: readonly AtomKind[] = ['user', 'assistant', 'bash', 'tool_exchange']
/** Results come within a few messages of their calls, or never. */
const MAX_EXCHANGE_MESSAGES = 1000

export function numbered(letter: string, number: number): string {
  return `${letter}${String(number).padStart(4, '0')}`
}

/** The start of a text, on one line and without credentials. */
export function previewOf(text: string, units = PREVIEW_UNITS): string {
  return headOf(mask(text, 0, Math.min(text.length, 4 * units + 1)).text, units)
}

export function buildAtoms(given: readonly MessageRef[]): Atom[] {
  const messages = given.map(withoutPrivateText)
  const atoms: Atom[] = []
  for (let at = 0; at < messages.length;) {
    const { end, isClosed } = exchangeAt(messages, at)
    atoms.push(atomOf(messages.slice(at, end), atoms.length, isClosed))
    at = end
  }
  return atoms
}

/** A message that the model is not sent keeps its place and its key, so that a range can span it, and nothing else. */
function withoutPrivateText(ref: MessageRef): MessageRef {
  const { role, timestamp, excludeFromContext } = ref.message
  if (!excludeFromContext) return ref
  return { key: ref.key, entryId: ref.entryId, message: { role, timestamp, excludeFromContext } }
}

/** It runs on until every call in it is answered. If one never is, it takes only the results that follow at once. */
function exchangeAt(messages: readonly MessageRef[], start: number): { end: number; isClosed: boolean } {
  const open = new Set<string | undefined>()
  let adjacent = start + 1
  for (let at = start; at < Math.min(messages.length, start + MAX_EXCHANGE_MESSAGES); at++) {
    const { message } = messages[at] as MessageRef
    for (const { id } of callsOf(message)) if (id !== undefined) open.add(id)
    const isAnswer = message.role === 'toolResult' && open.delete(message.toolCallId)
    if (isAnswer && at === adjacent) adjacent++
    if (open.size === 0) return { end: at + 1, isClosed: message.role !== 'toolResult' || isAnswer }
    // Some providers use a call's id again in the next turn.
    if (message.role === 'user') break
  }
  return { end: adjacent, isClosed: false }
}

function atomOf(refs: MessageRef[], index: number, protocolClosed: boolean): Atom {
  const messages = refs.map(({ message }) => message)
  const first = messages[0] as MessageLike
  const calls = messages.flatMap(callsOf)
  const isBlock = first.customType === SUMMARY_TYPE
  const kind = isBlock ? 'compressed' : calls.length > 0 ? 'tool_exchange' : (KINDS[first.role] ?? 'other')
  const entryIds = refs.flatMap(({ entryId }) => entryId ?? [])
  const fullText = messages
    .flatMap(piecesOf)
    .map(({ text }) => text)
    .join('\n\n')
  return {
    ref: numbered('a', index + 1),
    index,
    kind,
    messages: refs,
    entryIds,
    messageKeys: refs.map(({ key }) => key),
    preview: previewOf(plainStartOf(first)),
    fullText,
    metrics: metricsOf(messages),
    compressible: COMPRESSIBLE.includes(kind) && entryIds.length === refs.length,
    protocolClosed,
    toolNames: [...new Set(calls.map(({ name }) => name))],
    roles: [...new Set(messages.map(({ role }) => role))],
    compressedBlockId: isBlock ? asString(asObject(first.details).blockId) : undefined,
  }
}

/** Arguments are masked as data, since as JSON their escapes would hide credentials from the masking. */
function plainStartOf(message: MessageLike): string {
  const said = piecesOf(message).flatMap(({ source, text }) =>
    source === 'tool_call' && !message.command ? [] : text,
  )
  const calls = callsOf(message).map(
    ({ name, arguments: args }) => `${name}: ${argumentText(maskArguments(args, PREVIEW_UNITS))}`,
  )
  return [...said, ...calls].join(' ') || '(no text)'
}

export function isProtected({ compressible, protocolClosed }: Atom): boolean {
  return !compressible || !protocolClosed
}

export function atomNamed(atoms: readonly Atom[], ref: string): Atom {
  const atom = atoms[Number(/^a(\d+)$/.exec(ref)?.[1]) - 1]
  if (atom) return atom
  throw new CompactionError(
    'invalid_range',
    `There is no atom ${ref.slice(0, 40)}. Use one from a0001 to ${atoms.at(-1)?.ref}.`,
  )
}

export function atomsIn(atoms: readonly Atom[], { startRef, endRef }: SelectionSpan): Atom[] {
  const [start, end] = [atomNamed(atoms, startRef), atomNamed(atoms, endRef)]
  if (start.index <= end.index) return atoms.slice(start.index, end.index + 1)
  throw new CompactionError('invalid_range', `${startRef} comes after ${endRef}. Swap them.`)
}

/** The runs of consecutive atoms among these, which are in order. */
export function runsOf(chosen: readonly Atom[]): OrdinarySpan[] {
  const runs: OrdinarySpan[] = []
  for (const { ref, index } of chosen) {
    const last = runs.at(-1)
    if (last?.endIndex === index - 1) Object.assign(last, { endRef: ref, endIndex: index })
    else runs.push({ startRef: ref, endRef: ref, startIndex: index, endIndex: index })
  }
  return runs
}

/** What is left of the spans without the kept and the protected atoms. Spans that overlap or touch are joined. */
export function normalizeSelection(
  atoms: readonly Atom[],
  spans: readonly SelectionSpan[],
  keep: readonly string[] = [],
): OrdinarySpan[] {
  const kept = new Set(keep.map((ref) => atomNamed(atoms, ref)))
  const chosen = new Set<Atom>()
  for (const span of spans) {
    const wanted = atomsIn(atoms, span).filter((atom) => !kept.has(atom))
    if (wanted.length > 0 && wanted.every(isProtected)) throw protectedError(wanted[0] as Atom)
    for (const atom of wanted) if (!isProtected(atom)) chosen.add(atom)
  }
  return runsOf(atoms.filter((atom) => chosen.has(atom)))
}

export function protectedError({ ref, kind, protocolClosed }: Atom): CompactionError {
  const why = protocolClosed ? `a message of the kind "${kind}"` : 'a call or result without its other half'
  return new CompactionError(
    'protected_atom',
    `${ref} is ${why}, which must stay. End the range before it, and start another after it.`,
  )
}
