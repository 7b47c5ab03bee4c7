import type { RE2JS } from 're2js'
import { allows, type Branch, type CodePoints, type Run, type Slot } from '../branches.js'
import { graphOf, type PatternNode } from './program.js'

/** A choice that would give more is planned as if it could match anything. */
const MAX_BRANCHES = 128
/** Each doubles the branches, so beyond this many only a choice that adds to what they require is worth following. */
const FEW_BRANCHES = 8
const WORTHWHILE_SLOTS = 3
/** Beyond these, the built-in engine would be slow to compile a run, or refuse it. */
const MOST_RANGES = 24
const MOST_EXACT_SLOTS = 256
/** All beyond ASCII but U+FFFD, which few classes have, and which the sieve cannot look for. */
const BEYOND_ASCII: readonly CodePoints[] = [
  { first: 0x80, last: 0xfffc },
  { first: 0xfffe, last: 0x10ffff },
]

export interface PlannedBranch {
  readonly branch: Branch
  /** It is one run, and whatever holds that run is a match. */
  readonly isExact: boolean
  /** A match starts with its first run. */
  readonly startsWithRun: boolean
  /** It matches only between two characters, which is no hit. It can still be preferred to a branch that has one. */
  readonly isEmpty: boolean
}

/** Text of no fixed length. See the `loop` of a `PatternNode`. */
interface Gap {
  readonly body?: Slot
  readonly hasRun?: boolean
}
/** A condition that only RE2 checks, and that takes no text of its own: `\b`, or the details of a large class. */
const ASSERTION = 'assertion'
type Step = Slot | Gap | typeof ASSERTION
type Way = readonly Step[]

/**
 * Every match is a hit of one of the branches, which are in the order that the pattern prefers. It errs only toward
 * requiring less, since the index and the sieve pass over whatever meets no branch.
 */
export function planOf(expression: RE2JS): PlannedBranch[] {
  const graph = graphOf(expression)
  if (!graph) return [{ branch: [], isExact: false, startsWithRun: false, isEmpty: false }]

  function waysBetween(start: PatternNode, end: PatternNode | undefined): Way[] {
    let ways: Step[][] = [[]]
    for (let node = start; node !== end && node.next; node = node.next) {
      const endings = waysThrough(node, ways.length)
      if (endings.length > 1) ways = ways.flatMap((way) => endings.map((ending) => [...way, ...ending]))
      else for (const way of ways) way.push(...(endings[0] as Way))
    }
    return ways
  }

  function waysThrough(node: PatternNode, waysSoFar: number): Way[] {
    if (node.kind === 'slot') return [isLarge(node.slot) ? [widened(node.slot), ASSERTION] : [node.slot]]
    const ways = node.kind === 'choice' ? node.ways.flatMap((way) => waysBetween(way, node.next)) : []
    const count = waysSoFar * ways.length
    const isWorthwhile = count <= FEW_BRANCHES || waysSoFar === 1 || ways.every(hasWorthwhileRun)
    if (count > 0 && count <= MAX_BRANCHES && isWorthwhile) return ways
    if (node.kind === 'assertion') return [[ASSERTION]]
    if (node.kind !== 'loop' || !node.body) return [[{}]]
    return [[{ body: isLarge(node.body) ? widened(node.body) : node.body, hasRun: node.hasRun }]]
  }

  return waysBetween(graph, undefined).map((way) => ({
    branch: runsOf(way),
    isExact: way.length > 0 && way.length <= MOST_EXACT_SLOTS && way.every(isSlot),
    startsWithRun: isSlot(way.find((step) => step !== ASSERTION)),
    isEmpty: way.every((step) => step === ASSERTION),
  }))
}

function isLarge({ allowed }: Slot): boolean {
  return allowed.length > MOST_RANGES
}

/** A class such as `\pL`, with its own ASCII and nearly everything beyond. */
function widened(slot: Slot): Slot {
  const ascii = slot.allowed.filter(({ first }) => first < 0x80)
  const replacement = allows(slot, '\ufffd') ? [{ first: 0xfffd, last: 0xfffd }] : []
  return { allowed: [...ascii, ...BEYOND_ASCII, ...replacement] }
}

function hasWorthwhileRun(way: Way): boolean {
  return runsOf(way).some((run) => run.length >= WORTHWHILE_SLOTS)
}

function runsOf(wayWithAssertions: Way): Run[] {
  const way = wayWithAssertions.filter((step) => step !== ASSERTION)
  const runs: Slot[][] = [[]]
  for (const [at, step] of way.entries()) {
    const run = runs.at(-1) as Slot[]
    if (isSlot(step)) run.push(step)
    else if (step.body && canRepeat(step.body, run, way[at + 1]))
      run.push({ allowed: step.body.allowed, repeats: true })
    else runs.push(step.body && step.hasRun ? [step.body] : [])
  }
  return runs.filter((run) => run.length > 0)
}

/** A run goes on through a loop only where that is quick to match: the loop's end is plain, and it seldom starts. */
function canRepeat(body: Slot, before: Run, next: Step | undefined): boolean {
  const isSeldomStarted = before.some((slot) => !slot.repeats && !overlap(slot, body))
  return isSeldomStarted && isSlot(next) && !overlap(body, next)
}

function isSlot(step: Step | undefined): step is Slot {
  return typeof step === 'object' && 'allowed' in step
}

function overlap(one: Slot, other: Slot): boolean {
  return one.allowed.some((a) => other.allowed.some((b) => a.first <= b.last && b.first <= a.last))
}
