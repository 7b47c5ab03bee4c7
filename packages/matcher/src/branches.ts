// What a query requires of a text, as data. The index, the sieve and the prefilter each look for it in their own way.
import { caseVariantsOf } from './case-folding.js'

export interface CodePoints {
  readonly first: number
  readonly last: number
}

/** One place in a hit, and the characters that may stand there. */
export interface Slot {
  readonly allowed: readonly CodePoints[]
  /** Present if the slot allows only this character, or only its cases. */
  readonly character?: string
  /** It stands any number of times, or none. It shares no character with the next slot, which does not repeat. */
  readonly repeats?: boolean
}

/** Slots that follow one another in a hit. Neither the first nor the last repeats. */
export type Run = readonly Slot[]

/** One way to match: a hit of this branch holds each of the runs. A branch with none requires nothing. */
export type Branch = readonly Run[]

export function slotOf(character: string, ignoreCase: boolean): Slot {
  const variants = ignoreCase ? caseVariantsOf(character) : [character]
  const codes = variants.map((variant) => variant.codePointAt(0) as number)
  return { character, allowed: codes.map((code) => ({ first: code, last: code })) }
}

export function branchOf(literal: string, ignoreCase = false): Branch {
  return literal === '' ? [] : [Array.from(literal, (character) => slotOf(character, ignoreCase))]
}

export function allows({ allowed }: Slot, character: string): boolean {
  const code = character.codePointAt(0) as number
  return allowed.some(({ first, last }) => first <= code && code <= last)
}

/** The stretches of a run that are left once the slots that fail a test are taken out. */
export function stretchesOf(run: Run, isKept: (slot: Slot, at: number) => boolean): Run[] {
  const stretches: Slot[][] = [[]]
  for (const [at, slot] of run.entries()) {
    if (isKept(slot, at)) stretches.at(-1)?.push(slot)
    else stretches.push([])
  }
  const standsOnce = ({ repeats }: Slot): boolean => !repeats
  return stretches
    .filter((stretch) => stretch.some(standsOnce))
    .map((stretch) => stretch.slice(stretch.findIndex(standsOnce), stretch.findLastIndex(standsOnce) + 1))
}

/** The literal texts that a hit of the branch holds, in some case. */
export function literalsOf(branch: Branch): string[] {
  return branch
    .flatMap((run) => stretchesOf(run, ({ character }) => character !== undefined))
    .map((stretch) => stretch.map(({ character }) => character).join(''))
}

/**
 * The source of a `/u` expression that matches wherever the run does, in linear time. It matches nothing else, unless a
 * slot repeats: then it may.
 */
export function sourceOf(run: Run): string {
  const escaped = (code: number): string => `\\u{${code.toString(16)}}`
  const rangeOf = ({ first, last }: CodePoints): string =>
    first === last ? escaped(first) : `${escaped(first)}-${escaped(last)}`
  return run.reduceRight((rest, { allowed, repeats }) => {
    const source = `[${allowed.map(rangeOf).join('')}]`
    return repeats ? repeatedBefore(source, rest) : `${source}${rest}`
  }, '')
}

/** After this many repeats, anything may follow. So no place in a text costs more than so many steps for each slot. */
const MOST_REPEATS = 32

/** The source for any number of one thing, and then the rest. */
export function repeatedBefore(source: string, rest: string): string {
  return `(?:${source}{${MOST_REPEATS}}|${source}{0,${MOST_REPEATS - 1}}${rest})`
}
