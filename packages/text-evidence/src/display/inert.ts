// Control characters, and those that reorder or break a line, all of which could make a terminal lie.
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what is being escaped
const UNSAFE = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g

function hexOf(character: string, digits: number): string {
  return character.charCodeAt(0).toString(16).padStart(digits, '0')
}

/** Log text, with nothing in it that a terminal would act on but line feeds and tabs. */
export function inert(text: string): string {
  return text
    .replaceAll('\r\n', '\n')
    .replace(UNSAFE, (character) =>
      character < '\u0100' ? `\\x${hexOf(character, 2)}` : `\\u${hexOf(character, 4)}`,
    )
}

/** The same, on one line. */
export function inertLine(text: string): string {
  return inert(text).replace(/[\n\t]+/g, ' ')
}

/** JSON that is safe to print on a terminal, and parses to the same value. */
export function inertJson(value: unknown): string {
  return JSON.stringify(value).replace(UNSAFE, (character) => `\\u${hexOf(character, 4)}`)
}
