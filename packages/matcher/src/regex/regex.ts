import { RE2JS } from 're2js'
import { type Run, sourceOf } from '../branches.js'
import { nextCharacter } from '../characters.js'
import type { Finder } from '../finder.js'
import { type Hit, inBothViews, type Matcher } from '../matcher.js'
import { createPrefilter } from '../prefilter.js'
import { MAX_TERM_UNITS, QueryError } from '../query.js'
import { needsOfBranches } from '../signature.js'
import { type PlannedBranch, planOf } from './plan.js'

const MAX_PATTERN_UNITS = 4 * MAX_TERM_UNITS
/** So much of a branch's first run tells where a match can start. */
const OPENING_SLOTS = 16
/** What may stand beside a whole word, as for a literal query. RE2's own `\b` knows only ASCII, and needs a letter inside. */
const NOT_WORD = String.raw`(?:[^\pL\pM\pN_]|[\x{FE00}-\x{FE0F}])`
const CLASS_SOURCE = String.raw`\[\^?\]?(?:\[:\^?\w+:\]|\\.|[^\]])*\]`
/** A `$`, or a stretch of a pattern in which `$` is only a character: a quotation, an escape or a class. */
const DOLLAR_OR_QUOTED = new RegExp(String.raw`\\Q.*?(?:\\E|$)|\\.|${CLASS_SOURCE}|\$`, 'gsu')

/** Matches any of some RE2 patterns, in time that is linear in the text whatever the patterns. */
export function regexMatcher(
  patterns: readonly string[],
  { ignoreCase, word }: { ignoreCase: boolean; word?: boolean },
): Matcher {
  const flags = RE2JS.MULTILINE | (ignoreCase ? RE2JS.CASE_INSENSITIVE : 0)
  const everyBranch = patterns.flatMap((pattern) => {
    const asGiven = compiled(pattern, flags)
    const extended = withCrlfEnds(pattern)
    return planOf(extended === pattern ? asGiven : RE2JS.compile(extended, flags))
  })
  const planned = everyBranch.filter(({ isEmpty }) => !isEmpty)
  const branches = planned.map(({ branch }) => branch)
  const mayBePlain = !word && planned.length === everyBranch.length
  const isPlain = ({ isExact }: PlannedBranch): boolean => isExact && mayBePlain
  const findPlain = finderOf(planned.filter(isPlain).flatMap(({ branch }) => branch))
  const mayNeedRe2 = createPrefilter(planned.filter((each) => !isPlain(each)).map(({ branch }) => branch))
  const openings = branches.map(([first = []]) => first.slice(0, OPENING_SLOTS))
  const findStart = planned.every(({ startsWithRun }) => startsWithRun) ? finderOf(openings) : undefined
  const source = patterns.map((pattern) => `(?:${withCrlfEnds(pattern)})`).join('|')
  let expression: RE2JS | undefined

  // RE2 in JavaScript is many times slower than the built-in engine, which is linear too for a choice of plain runs.
  // So RE2 gets only the texts in which some other branch may match, and only from where a match can start.
  function* hitsIn(text: string, from: number): Generator<Hit> {
    if (!mayNeedRe2([text])) {
      for (let hit = findPlain(text, from); hit; hit = findPlain(text, hit.end)) yield hit
      return
    }
    expression ??= RE2JS.compile(word ? `(?:^|${NOT_WORD})(${source})(?:${NOT_WORD}|$)` : source, flags)
    if (!expression.test(text)) return
    const findNext = (word ? wordFinderOf : matchFinderOf)(expression, text)
    for (let next = from; next < text.length;) {
      const start = findStart ? findStart(text, next)?.start : next
      const hit = start === undefined ? undefined : findNext(start)
      if (!hit) return
      if (hit.end > hit.start) yield hit
      next = Math.max(hit.end, nextCharacter(text, hit.start))
    }
  }
  return {
    needs: needsOfBranches(branches).flat(),
    branches,
    hits: inBothViews({ ignoreColour: true, normalize: true }, hitsIn),
  }
}

/** Finds any of some runs. Of several that start together, it gives the first. */
function finderOf(runs: readonly Run[]): Finder {
  let anyRun: RegExp | undefined
  return (text, from) => {
    anyRun ??= new RegExp(runs.map(sourceOf).join('|') || '[]', 'gu')
    anyRun.lastIndex = from
    const found = anyRun.exec(text)
    return found ? { start: found.index, end: anyRun.lastIndex } : undefined
  }
}

/** `$` also matches before the carriage returns that end a line, as Windows programs and terminals write them. */
function withCrlfEnds(pattern: string): string {
  return pattern.replace(DOLLAR_OR_QUOTED, (token) => (token === '$' ? String.raw`(?:\r*$)` : token))
}

function matchFinderOf(expression: RE2JS, text: string): (from: number) => Hit | undefined {
  const matcher = expression.matcher(text)
  return (from) => (matcher.find(from) ? { start: matcher.start(), end: matcher.end() } : undefined)
}

/** The expression takes in the character on each side of a word, so each search starts one character early. */
function wordFinderOf(expression: RE2JS, text: string): (from: number) => Hit | undefined {
  const matcher = expression.matcher(text)
  return (from) => {
    const before = Math.max(0, from - ((text.codePointAt(from - 2) ?? 0) > 0xffff ? 2 : 1))
    if (!matcher.find(before) || (matcher.start(1) < from && !matcher.find(from))) return undefined
    return { start: matcher.start(1), end: matcher.end(1) }
  }
}

function compiled(pattern: string, flags: number): RE2JS {
  if (pattern.length > MAX_PATTERN_UNITS)
    throw new QueryError(`A pattern has at most ${MAX_PATTERN_UNITS} characters. Shorten it.`)
  try {
    return RE2JS.compile(pattern, flags)
  } catch (error) {
    throw new QueryError(
      `The pattern is not valid RE2, which has no look-around or back-references (${(error as Error).message}). Mend it, or search for it as plain text.`,
    )
  }
}
