import { mask } from '@verbatim/matcher/secrets'
import { atomNamed, isProtected, numbered, previewOf } from './atoms.js'
import { CompactionError } from './errors.js'
import { piecesOf, sumOf } from './messages.js'
import type {
  Atom,
  AtomKind,
  InventoryGroup,
  InventoryPage,
  InventoryQuery,
  InventoryTotals,
  LocateQuery,
  TransactionState,
} from './types.js'

const LABEL_UNITS = 80
const EXCERPT_UNITS = 500
const FULL_UNITS = 12_000

export interface Located {
  readonly total: number
  readonly hits: {
    ref: string
    kind: AtomKind
    contentChars: number
    isProtected: boolean
    excerpt: string
  }[]
}

/** Each user's message opens a group. */
export function groupsOf(atoms: readonly Atom[]): Atom[][] {
  const groups: Atom[][] = []
  for (const atom of atoms) {
    if (atom.kind === 'user' || groups.length === 0) groups.push([])
    groups.at(-1)?.push(atom)
  }
  return groups
}

export function countsOf(atoms: readonly Atom[]): Omit<InventoryTotals, 'groupCount'> {
  const protectedAtomCount = atoms.filter(isProtected).length
  return {
    atomCount: atoms.length,
    messageCount: sumOf(atoms, ({ messages }) => messages.length),
    contentChars: sumOf(atoms, ({ metrics }) => metrics.contentChars),
    imageCount: sumOf(atoms, ({ metrics }) => metrics.imageCount),
    imagePayloadBytes: sumOf(
      atoms.flatMap(({ metrics }) => metrics.images),
      ({ payloadBytes }) => payloadBytes,
    ),
    protectedAtomCount,
    compressibleAtomCount: atoms.length - protectedAtomCount,
  }
}

/** Sizes, and of all the text only the start of the user's. */
export function inventory(
  atoms: readonly Atom[],
  transaction: TransactionState,
  query: InventoryQuery = {},
): InventoryPage {
  const groups = groupsOf(atoms)
  const pageSize = Math.min(50, Math.max(1, Math.floor(query.pageSize ?? 20) || 1))
  const start = query.cursor ? Number(/^g(\d+)$/.exec(query.cursor)?.[1]) - 1 : 0
  if (query.cursor && !groups[start])
    throw new CompactionError(
      'invalid_query',
      "That is not this inventory's cursor. Pass the last page's nextCursor, or none.",
    )
  const usage = transaction.anchorUsage
  return {
    anchor: { transactionId: transaction.id, anchorEntryId: transaction.anchorEntryId },
    piUsage: {
      available: usage !== undefined,
      contextWindow: usage?.contextWindow ?? null,
      tokens: usage?.tokens ?? null,
      percent: usage?.percent ?? null,
      provenance: usage ? 'Reported by the agent at the start' : 'Not reported',
    },
    totals: { ...countsOf(atoms), groupCount: groups.length },
    groups: groups.slice(start, start + pageSize).map((group, at) => groupOf(group, start + at)),
    nextCursor: start + pageSize < groups.length ? numbered('g', start + pageSize + 1) : null,
    pageSize,
  }
}

function groupOf(atoms: readonly Atom[], index: number): InventoryGroup {
  const first = atoms[0] as Atom
  const isPrefix = first.kind !== 'user'
  return {
    ref: numbered('g', index + 1),
    label: isPrefix ? '(before the first request)' : previewOf(first.fullText, LABEL_UNITS),
    isPrefix,
    startAtomRef: first.ref,
    endAtomRef: (atoms.at(-1) as Atom).ref,
    ...countsOf(atoms),
    imageMimeTypes: [
      ...new Set(atoms.flatMap(({ metrics }) => metrics.images.map(({ mimeType }) => mimeType))),
    ],
  }
}

/** One atom by its ref, or those that pass every filter. `source` says where the pattern must stand. */
export function locate(atoms: readonly Atom[], query: LocateQuery): Located {
  const { ref, pattern = '', source = 'any', toolName, direction, limit = 3, detail } = query
  if (Boolean(ref) === Boolean(pattern || toolName || source !== 'any'))
    throw new CompactionError('invalid_query', 'Give either one ref, or any of pattern, source and toolName.')
  const wanted = new RegExp(pattern.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'), 'i')
  const found = (ref ? [atomNamed(atoms, ref)] : atoms).flatMap((atom) => {
    if (toolName && !atom.toolNames.some((name) => name.toLowerCase() === toolName.toLowerCase())) return []
    const text = ref
      ? atom.fullText
      : atom.messages
          .flatMap(({ message }) => piecesOf(message))
          .find((piece) => (source === 'any' || source === piece.source) && wanted.test(piece.text))?.text
    return text === undefined ? [] : { atom, text }
  })
  if (direction === 'newest') found.reverse()
  const units = ref && detail === 'full' ? FULL_UNITS : EXCERPT_UNITS
  const hits = found.slice(0, Math.min(20, Math.max(1, limit))).map(({ atom, text }) => {
    const start = Math.max(0, text.search(wanted) - units / 2)
    const excerpt = mask(text, start, Math.min(text.length, start + units)).text.toWellFormed()
    return {
      ref: atom.ref,
      kind: atom.kind,
      contentChars: atom.metrics.contentChars,
      isProtected: isProtected(atom),
      excerpt,
    }
  })
  return { total: found.length, hits }
}
