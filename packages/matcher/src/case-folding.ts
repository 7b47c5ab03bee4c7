/** Every character beyond ASCII that has a case is in these ranges. Symbols and CJK are not, and cost nothing. */
const MAYBE_CASED =
  /(?:[\xb5-\u1fff\u2126-\u2184\u24b6-\u24e9\u2c00-\u2d2d\ua640-\ua7ff\uab53-\uabbf\ufb00-\ufb17\uff21-\uff5a]|[\ud801\ud803\ud806\ud81b\ud83a][\udc00-\udfff]){1,256}/g

/**
 * Folds case beyond ASCII. Down, up and down again joins every pair that either `/iu` or `toLowerCase()` holds
 * equal, so that one signature serves both, and case-sensitive search too. A final sigma is made an ordinary
 * one, so that no character's fold depends on its neighbours.
 */
export function foldBeyondAscii(text: string): string {
  return text.replace(MAYBE_CASED, (run) =>
    run.toLowerCase().toUpperCase().toLowerCase().replaceAll('\u03c2', '\u03c3'),
  )
}

const ASCII_LETTER = /^[a-z]$/i
/** The Kelvin sign and the long s. */
const TWINS_OF_LETTERS: Readonly<Record<string, string>> = { k: '\u212a', s: '\u017f' }
/** The stretches of code points that hold the letters of `MAYBE_CASED`, and those of ASCII. */
const CASED_STRETCHES = [
  { first: 0x41, last: 0x2d2d },
  { first: 0xa640, last: 0xabbf },
  { first: 0xfb00, last: 0xff5a },
  { first: 0x10400, last: 0x10fff },
  { first: 0x11800, last: 0x11bff },
  { first: 0x16c00, last: 0x16fff },
  { first: 0x1e800, last: 0x1ebff },
]
let casedCharacters: string | undefined

/** The characters that a `/iu` expression holds equal to this one, itself among them. */
export function caseVariantsOf(character: string): string[] {
  if (ASCII_LETTER.test(character)) {
    const lowerCase = character.toLowerCase()
    return [character.toUpperCase(), lowerCase, ...(TWINS_OF_LETTERS[lowerCase] ?? '')]
  }
  if (!character.match(MAYBE_CASED)) return [character]
  casedCharacters ??= CASED_STRETCHES.map(({ first, last }) =>
    String.fromCodePoint(...Array.from({ length: last + 1 - first }, (_, offset) => first + offset)),
  ).join('')
  return casedCharacters.match(new RegExp(character, 'giu')) ?? [character]
}
