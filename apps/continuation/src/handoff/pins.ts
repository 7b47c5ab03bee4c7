import type { CanonicalTurn } from './types.js'

export const NOTE_OPENING = '[Handoff note]'
const LAST_TURNS = 5

/** The note of an earlier handoff is the user's by role only. */
export function isRequest({ role, kind, text }: CanonicalTurn): boolean {
  return role === 'user' && kind === 'message' && !text.startsWith(NOTE_OPENING)
}

/** The turns that are never dropped. When even they are too many, only the latest summary is among them. */
export function pinsOf(
  turns: readonly CanonicalTurn[],
  summaries: 'all' | 'latest',
): Set<CanonicalTurn | undefined> {
  const all = turns.filter(({ kind }) => kind === 'summary')
  return new Set([
    turns.find(isRequest),
    turns.findLast(isRequest),
    ...(summaries === 'all' ? all : all.slice(-1)),
    ...turns.slice(-LAST_TURNS),
  ])
}
