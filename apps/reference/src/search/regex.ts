import {
  createMatcher,
  type Hit,
  hasHit,
  inBothViews,
  MAX_TERM_UNITS,
  type Matcher,
  needsOf,
  parseQuery,
} from '@verbatim/matcher'
import { RE2JS } from 're2js'
import { AppError, messageOf } from '../app-error.js'
import { literalsOf } from './regex-literals.js'

const MAX_PATTERN_UNITS = 4 * MAX_TERM_UNITS

/** Matches any of the patterns on RE2, whose time is linear in the text whatever the pattern. */
export function regexMatcher(
  patterns: readonly string[],
  { ignoreCase, word }: { ignoreCase: boolean; word?: boolean },
): Matcher {
  const flags = RE2JS.MULTILINE | (ignoreCase ? RE2JS.CASE_INSENSITIVE : 0)
  for (const pattern of patterns) check(pattern, flags)
  const source = patterns.map((pattern) => `(?:${pattern})`).join('|')
  const expression = RE2JS.compile(word ? `\\b(?:${source})\\b` : source, flags)
  const literals = patterns.flatMap(literalsOf)
  const mayMatch = prefilter(literals)

  function* hitsIn(text: string, from: number): Generator<Hit> {
    if (!mayMatch(text) || !expression.test(text)) return
    const matcher = expression.matcher(text)
    for (let isFound = matcher.find(from); isFound; isFound = matcher.find()) {
      if (matcher.end() > matcher.start()) yield { start: matcher.start(), end: matcher.end() }
    }
  }
  return {
    needs: needsOf(literals),
    // A pattern can turn case off for itself.
    literals: { texts: literals, ignoreCase: true },
    hits: inBothViews({ ignoreColour: true, normalize: true }, hitsIn),
  }
}

function check(pattern: string, flags: number): void {
  if (pattern.length > MAX_PATTERN_UNITS)
    throw new AppError(`A pattern has at most ${MAX_PATTERN_UNITS} characters. Shorten it.`)
  try {
    RE2JS.compile(pattern, flags)
  } catch (error) {
    throw new AppError(
      `The pattern is not valid RE2, which has no look-around or back-references (${messageOf(error)}). Mend it, or search for it as plain text.`,
    )
  }
}

/** The built-in search is many times faster than RE2 in JavaScript, so it rules out what it can first. */
function prefilter(literals: readonly string[]): (text: string) => boolean {
  const terms = [...new Set(literals.map((literal) => [...literal].slice(0, 64).join('')))]
  if (terms.length > 16 || terms.some((term) => term.trim() === '' || !term.isWellFormed())) return () => true
  const matcher = createMatcher(parseQuery({ terms, caseSensitive: false }))
  return (text) => hasHit(matcher, text)
}
