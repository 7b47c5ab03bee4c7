import { RE2JS } from 're2js'
import { type Hit, inBothViews, type Matcher } from '../matcher.js'
import { createPrefilter } from '../prefilter.js'
import { MAX_TERM_UNITS, QueryError } from '../query.js'
import { needsOf } from '../signature.js'
import { CLASS_SOURCE, literalsOf } from './literals.js'

const MAX_PATTERN_UNITS = 4 * MAX_TERM_UNITS
/** What may stand beside a whole word, as for a literal query. RE2's own `\b` knows only ASCII, and needs a letter inside. */
const NOT_WORD = String.raw`(?:[^\pL\pM\pN_]|[\x{FE00}-\x{FE0F}])`
/** A `$`, or a stretch of a pattern in which `$` is only a character: a quotation, an escape or a class. */
const DOLLAR_OR_QUOTED = new RegExp(String.raw`\\Q.*?(?:\\E|$)|\\.|${CLASS_SOURCE}|\$`, 'gsu')

/** Matches any of the patterns on RE2, whose time is linear in the text whatever the pattern. */
export function regexMatcher(
  patterns: readonly string[],
  { ignoreCase, word }: { ignoreCase: boolean; word?: boolean },
): Matcher {
  const flags = RE2JS.MULTILINE | (ignoreCase ? RE2JS.CASE_INSENSITIVE : 0)
  for (const pattern of patterns) check(pattern, flags)
  const source = patterns.map((pattern) => `(?:${withCrlfEnds(pattern)})`).join('|')
  const expression = RE2JS.compile(word ? `(?:^|${NOT_WORD})(${source})(?:${NOT_WORD}|$)` : source, flags)
  const literals = patterns.flatMap(literalsOf)
  // The built-in search is many times faster than RE2 in JavaScript, so it rules out what it can first.
  const mayMatch = createPrefilter(literals)

  function* hitsIn(text: string, from: number): Generator<Hit> {
    if (!mayMatch(text) || !expression.test(text)) return
    for (const hit of (word ? wordsIn : matchesIn)(expression, text, from)) if (hit.end > hit.start) yield hit
  }
  return {
    needs: needsOf(literals),
    // A pattern can turn case off for itself.
    literals: { texts: literals, ignoreCase: true },
    hits: inBothViews({ ignoreColour: true, normalize: true }, hitsIn),
  }
}

/** `$` also matches before the carriage returns that end a line, as Windows programs and terminals write them. */
function withCrlfEnds(pattern: string): string {
  return pattern.replace(DOLLAR_OR_QUOTED, (token) => (token === '$' ? String.raw`(?:\r*$)` : token))
}

function* matchesIn(expression: RE2JS, text: string, from: number): Generator<Hit> {
  const matcher = expression.matcher(text)
  for (let isFound = matcher.find(from); isFound; isFound = matcher.find())
    yield { start: matcher.start(), end: matcher.end() }
}

/** The expression takes in the character on each side of a word, so each search starts one character early. */
function* wordsIn(expression: RE2JS, text: string, from: number): Generator<Hit> {
  const matcher = expression.matcher(text)
  for (let next = from; next < text.length;) {
    const before = Math.max(0, next - ((text.codePointAt(next - 2) ?? 0) > 0xffff ? 2 : 1))
    if (!matcher.find(before) || (matcher.start(1) < next && !matcher.find(next))) return
    const hit = { start: matcher.start(1), end: matcher.end(1) }
    yield hit
    next = Math.max(hit.end, hit.start + ((text.codePointAt(hit.start) ?? 0) > 0xffff ? 2 : 1))
  }
}

function check(pattern: string, flags: number): void {
  if (pattern.length > MAX_PATTERN_UNITS)
    throw new QueryError(`A pattern has at most ${MAX_PATTERN_UNITS} characters. Shorten it.`)
  try {
    RE2JS.compile(pattern, flags)
  } catch (error) {
    throw new QueryError(
      `The pattern is not valid RE2, which has no look-around or back-references (${(error as Error).message}). Mend it, or search for it as plain text.`,
    )
  }
}
