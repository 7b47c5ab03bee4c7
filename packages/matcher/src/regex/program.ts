// The plan of a pattern comes from the program that RE2 compiled it to, so the two cannot read its syntax differently.
// re2js does not document these numbers, which is why the package depends on one exact version of it.
import type { RE2JS } from 're2js'
import { type CodePoints, type Slot, slotOf } from '../branches.js'

const OPERATION = { choice: 1, assertion: 4, fail: 5, match: 6, firstCharacter: 8, lastCharacter: 11 }
/** Group marks and no-ops. */
const IDLE_OPERATIONS = [3, 7]
const FOLDS_CASE = 1
/** The graph is built by recursion, which a larger program could take too deep. */
const MAX_INSTRUCTIONS = 2500

interface Instruction {
  readonly op: number
  readonly out: number
  /** A choice's second way on, or a character's flags. */
  readonly arg: number
  /** One character, or the first and last of each of some ranges. */
  readonly runes: readonly number[]
}

/**
 * A pattern as a graph without loops. `next` is the first node that every way on comes to, and `remaining` counts the
 * nodes that follow by `next`. Only the end has none.
 */
export type PatternNode = { readonly next?: PatternNode; readonly remaining: number } & (
  | { readonly kind: 'end' }
  | { readonly kind: 'assertion' }
  | { readonly kind: 'slot'; readonly slot: Slot }
  /** Where a loop may add text. `body` is present if it repeats one slot, and `hasRun` if that has just stood once. */
  | { readonly kind: 'loop'; readonly body?: Slot; readonly hasRun?: boolean }
  /** The first way is preferred. */
  | { readonly kind: 'choice'; readonly ways: readonly PatternNode[] }
)

/** Undefined if the program is too large, or can match nothing. */
export function graphOf(expression: RE2JS): PatternNode | undefined {
  const { inst: instructions, start }: { inst: readonly Instruction[]; start: number } = expression.re2().prog
  if (instructions.length > MAX_INSTRUCTIONS) return undefined
  const end: PatternNode = { kind: 'end', remaining: 0 }
  /** Undefined for an instruction from which the only ways lead back, and for one that is still being followed. */
  const nodes = new Map<number, PatternNode | undefined>()

  function nodeAt(address: number): PatternNode | undefined {
    if (nodes.has(address)) return nodes.get(address)
    nodes.set(address, undefined)
    const node = build(address, instructions[address] as Instruction)
    nodes.set(address, node)
    return node
  }

  function build(address: number, instruction: Instruction): PatternNode | undefined {
    const { op, out, arg } = instruction
    if (op === OPERATION.match) return end
    if (op === OPERATION.fail) return undefined
    if (op === OPERATION.choice) {
      const wasEntered = [out, arg].filter((way) => nodes.has(way))
      const [first, second] = [nodeAt(out), nodeAt(arg)]
      if (first && second)
        return { kind: 'choice', ways: [first, second], ...before(meetingOf(first, second)) }
      const next = first ?? second
      const wayBack = first ? arg : out
      const repeated = instructions[wayBack] as Instruction
      const body = repeated.out === address ? slotIn(repeated) : undefined
      return next && { kind: 'loop', body, hasRun: wasEntered.includes(wayBack), ...before(next) }
    }
    const next = nodeAt(out)
    if (!next || IDLE_OPERATIONS.includes(op)) return next
    if (op === OPERATION.assertion) return { kind: 'assertion', ...before(next) }
    const slot = slotIn(instruction)
    // An instruction that is not known here promises nothing of the text, as a loop does not.
    return slot ? { kind: 'slot', slot, ...before(next) } : { kind: 'loop', ...before(next) }
  }

  return nodeAt(start)
}

function before(next: PatternNode): Pick<PatternNode, 'next' | 'remaining'> {
  return { next, remaining: next.remaining + 1 }
}

function meetingOf(first: PatternNode, second: PatternNode): PatternNode {
  let [one, other] = [first, second]
  while (one !== other) {
    if (one.remaining > other.remaining) one = one.next as PatternNode
    else other = other.next as PatternNode
  }
  return one
}

function slotIn({ op, arg, runes }: Instruction): Slot | undefined {
  if (op < OPERATION.firstCharacter || op > OPERATION.lastCharacter) return undefined
  const [first = 0, last = first] = runes
  const isSurrogate = first >= 0xd800 && first <= 0xdfff
  if (runes.length <= 2 && first === last && !isSurrogate)
    return slotOf(String.fromCodePoint(first), runes.length === 1 && (arg & FOLDS_CASE) !== 0)
  const allowed: CodePoints[] = []
  for (let at = 0; at < runes.length; at += 2)
    allowed.push({ first: runes[at] as number, last: runes[at + 1] ?? first })
  return { allowed }
}
