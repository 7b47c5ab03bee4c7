import type { ReactNode } from 'react'
import type { MapReply } from '../api.js'
import { countText } from '../wording.js'

export type Row = MapReply['rows'][number]
type Chars = Row['chars']

const NAMED_TOOLS = 4
const LABELS: Readonly<Record<string, string>> = { user: 'You', assistant: 'Agent', other: 'Everything else' }

export const totalOf = (chars: Chars): number => Object.values(chars).reduce((sum, each) => sum + each, 0)

export function sumOf(rows: readonly Row[]): Chars {
  const sum: Chars = {}
  for (const { chars } of rows)
    for (const [kind, count] of Object.entries(chars)) sum[kind] = (sum[kind] ?? 0) + count
  return sum
}

/** Each has a colour, by its place here. Smaller tools count as `other`. */
export function kindsOf(chars: Chars): string[] {
  const tools = Object.keys(chars)
    .filter((kind) => kind.startsWith('tool:'))
    .sort((a, b) => (chars[b] ?? 0) - (chars[a] ?? 0))
  return ['user', 'assistant', 'other', ...tools.slice(0, NAMED_TOOLS)]
}

function sharesOf(
  chars: Chars,
  kinds: readonly string[],
): { label: string; colour: string; count: number }[] {
  const named = kinds.reduce((sum, kind) => sum + (kind === 'other' ? 0 : (chars[kind] ?? 0)), 0)
  const shares = kinds.map((kind, at) => ({
    label: LABELS[kind] ?? kind.slice('tool:'.length),
    colour: `kind-${at}`,
    count: kind === 'other' ? totalOf(chars) - named : (chars[kind] ?? 0),
  }))
  return [...shares.slice(0, 2), ...shares.slice(3), ...shares.slice(2, 3)].filter(({ count }) => count > 0)
}

export function Bar({
  chars,
  kinds,
  scale,
}: {
  chars: Chars
  kinds: readonly string[]
  scale: number
}): ReactNode {
  const shares = sharesOf(chars, kinds)
  const text = shares.map(({ label, count }) => `${label} ${countText(count)}`).join(', ') || 'Empty'
  return (
    <span className="bar" role="img" aria-label={text} title={text}>
      {shares.map(({ colour, count }) => (
        <span key={colour} className={colour} style={{ width: `${(100 * count) / scale}%` }} />
      ))}
    </span>
  )
}

export function Legend({ chars, kinds }: { chars: Chars; kinds: readonly string[] }): ReactNode {
  return (
    <ul className="legend">
      {sharesOf(chars, kinds).map(({ label, colour, count }) => (
        <li key={colour}>
          <span className={`swatch ${colour}`} /> {label}{' '}
          <span className="faint">{Math.round((100 * count) / totalOf(chars)) || '<1'}%</span>
        </li>
      ))}
    </ul>
  )
}
