/** Text of which every match holds at least one. */
type AnyOf = readonly string[]

const MAX_ALTERNATIVES = 32
const QUANTIFIER = /^(?:[*+?]|\{(\d+)(?:,\d*)?\})\??/
export const CLASS_SOURCE = String.raw`\[\^?\]?(?:\[:\^?\w+:\]|\\.|[^\]])*\]`
const CLASS = new RegExp(`^${CLASS_SOURCE}`, 'su')
const GROUP_START = /^\((?:\?(?:P?<\w+>|[a-zA-Z-]*:?))?/
const OTHER_ESCAPE = /^\\(?:[pPx]\{[^}]*\}|[pP].|x..|u\{[^}]*\}|u....|\d{1,3}|.)/su
const ESCAPED: Readonly<Record<string, string>> = { n: '\n', t: '\t', r: '\r' }

/**
 * Literals, one of which is in every match of a valid RE2 pattern. `['']` if it can promise none. It errs
 * only toward promising less, since the index skips whatever lacks them all.
 */
export function literalsOf(pattern: string): AnyOf {
  if (pattern.includes('\\Q')) return ['']
  let rest = pattern
  const take = (token: RegExp): RegExpExecArray | null => {
    const match = token.exec(rest)
    rest = rest.slice(match?.[0].length)
    return match
  }

  function alternatives(): AnyOf {
    const all = [...sequence()]
    while (take(/^\|/)) all.push(...sequence())
    return all.length > MAX_ALTERNATIVES ? [''] : all
  }

  function sequence(): AnyOf {
    const choices: AnyOf[] = []
    let run = ''
    while (rest !== '' && !/^[|)]/.test(rest)) {
      const found = atom()
      const quantifier = take(QUANTIFIER)
      const isRequired = !quantifier || quantifier[0].startsWith('+') || Number(quantifier[1]) > 0
      if (typeof found === 'string' && isRequired) run += found
      if (typeof found === 'string' && !quantifier) continue
      choices.push([run], typeof found === 'object' && isRequired ? found : [''])
      run = ''
    }
    const shortest = (anyOf: AnyOf): number => Math.min(...anyOf.map((literal) => Buffer.byteLength(literal)))
    return choices.reduce((best, choice) => (shortest(choice) > shortest(best) ? choice : best), [run])
  }

  /** A literal character, what a group promises, or undefined for anything else. */
  function atom(): string | AnyOf | undefined {
    if (take(GROUP_START)) {
      const inner = alternatives()
      take(/^\)/)
      return inner
    }
    const escaped = take(/^\\([ntr]|[ -/:-@[-`{-~])/)?.[1]
    if (escaped !== undefined) return ESCAPED[escaped] ?? escaped
    return take(CLASS) || take(OTHER_ESCAPE) || take(/^[.^$]/) ? undefined : take(/^./su)?.[0]
  }

  // A quantifier after a bare flag group, as in `a(?i)*`, applies to what stands before the group.
  return /\(\?[a-zA-Z-]*\)[*?{]/.test(pattern) ? [''] : alternatives()
}
