import { type Branch, type Run, sourceOf } from './branches.js'
import { cleanText } from './cleaned-view.js'

/** So much of a run rules out nearly all that the whole would. */
const RUN_SLOTS = 32
const CLEANING = { ignoreColour: true, normalize: true }

/**
 * A quick test for a text that a slower search need not look at. It says false only if, for each branch, some run is
 * neither in the text nor in its cleaned view. A text may be given as pieces, and then no run spans two of them.
 */
export function createPrefilter(branches: readonly Branch[]): (pieces: readonly string[]) => boolean {
  if (branches.length === 0) return () => false
  if (branches.some((branch) => branch.length === 0)) return () => true
  const testsOfBranches = branches.map((branch) => branch.toSorted((a, b) => b.length - a.length).map(testOf))
  const holds = (texts: readonly string[]): boolean =>
    testsOfBranches.some((tests) => tests.every((test) => texts.some(test)))
  return (pieces) => {
    if (holds(pieces)) return true
    const cleaned = pieces.map((piece) => cleanText(piece, CLEANING))
    return cleaned.some((text, at) => text !== pieces[at]) && holds(cleaned)
  }
}

function testOf(run: Run): (text: string) => boolean {
  const start = run.slice(0, RUN_SLOTS)
  if (start.every(({ character, allowed }) => character !== undefined && allowed.length === 1)) {
    const literal = start.map(({ character }) => character).join('')
    return (text) => text.includes(literal)
  }
  let expression: RegExp | undefined
  return (text) => {
    expression ??= new RegExp(sourceOf(start), 'u')
    return expression.test(text)
  }
}
