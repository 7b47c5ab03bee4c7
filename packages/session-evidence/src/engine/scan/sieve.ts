import { decodeLine, initialState, type LogFormat, numberedParts } from '@verbatim/log-format'
import type { Reading } from './reading.js'

/** Printable ASCII that neither JSON nor HTML escapes with a short form, and that no other character normalises to. */
const VERBATIM_STRETCH = /[ !#-%'-.0-:=?-[\]-_a-~]+/g
const NUMBER = /^[\d.eE+-]*$/
const MAX_WORDS = 8
/** Where a letter of a needle may stand in another form: a `\u` escape, or as UTF-8 the Kelvin sign or a long s. */
const DISGUISES = ['\\u', '\xe2\x84\xaa', '\xc5\xbf']

/**
 * Rules out a candidate block at about a tenth of the cost of decoding it. A plain search of JSON misses text
 * that is escaped, so this looks only for a stretch of each literal that no writer escapes, and then decodes
 * just the lines that have it or could be hiding it.
 */
export class Sieve {
  private constructor(
    private readonly reading: Reading,
    private readonly needles: RegExp,
  ) {}

  /** Undefined if some literal has no such stretch. */
  static for(reading: Reading): Sieve | undefined {
    const patterns = reading.literals?.texts.map(patternOf)
    if (!patterns || patterns.includes(undefined)) return undefined
    return new Sieve(
      reading,
      new RegExp([...new Set(patterns)].join('|'), reading.literals?.ignoreCase ? 'gi' : 'g'),
    )
  }

  /** False only if no part that stands in these lines has a hit. */
  mayHold(format: LogFormat, bytes: Buffer): boolean {
    const raw = bytes.toString('latin1')
    const findNeedle = (from: number): number => {
      this.needles.lastIndex = from
      return this.needles.exec(raw)?.index ?? -1
    }
    const seen = new Set<number>()
    for (const find of [
      findNeedle,
      ...DISGUISES.map((disguise) => (from: number) => raw.indexOf(disguise, from)),
    ]) {
      for (let at = find(0); at >= 0;) {
        const start = raw.lastIndexOf('\n', at) + 1
        const end = raw.indexOf('\n', at) + 1 || raw.length
        if (!seen.has(start) && this.#hasHit(format, bytes.subarray(start, end))) return true
        seen.add(start)
        at = find(end)
      }
    }
    return false
  }

  #hasHit(format: LogFormat, bytes: Buffer): boolean {
    const line = decodeLine(format, { seq: 1, offset: 0, bytes, isFinished: true }, initialState())
    // Which parts are mirrors can depend on the lines around this one.
    return numberedParts(line).some((part) => this.reading.mayHaveHitIn(part))
  }
}

function patternOf(literal: string): string | undefined {
  const stretches = (literal.match(VERBATIM_STRETCH) ?? [])
    .map((stretch) => stretch.trim())
    .sort((a, b) => b.length - a.length)
  // A number in a call's arguments can be spelled in many ways.
  const stretch = stretches.find((candidate) => candidate.length >= 2 && !NUMBER.test(candidate))
  const words = stretch?.split(' ', MAX_WORDS).map((word) => word.replace(/[$()*+.?[\]^{|}]/g, '\\$&'))
  // A space in the text may be where one string of a list ends and the next begins.
  return words?.reduceRight((rest, word) => `${word}(?: ${rest}|\\\\*")`)
}
