import { cleanText } from './cleaned-view.js'
import { createFinder } from './finder.js'

/** So much of a literal rules out nearly all that the whole would. */
const LITERAL_CHARACTERS = 64
const CLEANING = { ignoreColour: true, normalize: true }

/**
 * A quick test for a text that a slower search need not look at. It says false only if neither the text nor its
 * cleaned view holds any of the literals, in any case.
 */
export function createPrefilter(literals: readonly string[]): (text: string) => boolean {
  const terms = literals.map((literal) => [...literal].slice(0, LITERAL_CHARACTERS).join(''))
  if (terms.some((term) => term === '' || !term.isWellFormed())) return () => true
  const find = createFinder(terms, { matchMode: 'literal', caseSensitive: false })
  return (text) => {
    if (find(text, 0)) return true
    const cleaned = cleanText(text, CLEANING)
    return cleaned !== text && find(cleaned, 0) !== undefined
  }
}
