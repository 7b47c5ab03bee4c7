export function isInsidePair(text: string, index: number): boolean {
  return (text.charCodeAt(index) & 0xfc00) === 0xdc00 && (text.charCodeAt(index - 1) & 0xfc00) === 0xd800
}

export function nextCharacter(text: string, index: number): number {
  return isInsidePair(text, index + 1) ? index + 2 : index + 1
}

const TOKEN_RUN = /[\p{L}\p{N}_]*/uy
const TOKEN_CHARACTER = /[\p{L}\p{N}_]/uy
/** An accent that is stored apart from its letter, or a vowel sign, is part of its word. An emoji's selector is not. */
const WORD_CHARACTER = /(?!\p{Variation_Selector})[\p{L}\p{M}\p{N}_]/uy

/** The letters, numbers and underscores that run on from `index`. */
export function tokenAt(text: string, index: number): string {
  TOKEN_RUN.lastIndex = index
  return TOKEN_RUN.exec(text)?.[0] ?? ''
}

export function isTokenCharacterAt(text: string, index: number): boolean {
  return isAt(TOKEN_CHARACTER, text, index)
}

export function isWordCharacterAt(text: string, index: number): boolean {
  return isAt(WORD_CHARACTER, text, index)
}

function isAt(character: RegExp, text: string, index: number): boolean {
  character.lastIndex = isInsidePair(text, index) ? index - 1 : index
  return index >= 0 && character.test(text)
}
