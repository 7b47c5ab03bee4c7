import { isInsidePair } from '../characters.js'
import { cleanedView, stripColour } from '../cleaned-view.js'
import type { Hit } from '../matcher.js'
import { addressCues, loginSecretsIn } from './addresses.js'
import { callCues } from './calls.js'
import { commandCues } from './commands.js'
import { createScanner } from './cues.js'
import { headerCues } from './headers.js'
import { insertCues } from './inserts.js'
import { kubernetesCues } from './kubernetes.js'
import { nameCues } from './named-values.js'
import { privateKeyCues } from './private-keys.js'
import { tokenCues } from './token-shapes.js'

export { isLiteral } from './literals.js'
export { isSecretName } from './names.js'

/** A terminal code that holds text of its own: a link's address or a window's title. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: terminal codes are control characters
const CODE_WITH_TEXT = /\x1b\][ -~]{0,400}/g

let scan: ((text: string) => Hit[]) | undefined

function secretsByRules(text: string): Hit[] {
  scan ??= createScanner([
    ...tokenCues(),
    ...privateKeyCues(),
    ...nameCues(),
    ...headerCues(),
    ...addressCues(),
    ...commandCues(),
    ...callCues(),
    ...insertCues(),
    ...kubernetesCues(),
  ])
  return scan(text).concat(loginSecretsIn(text))
}

function placesOf(known: readonly string[], text: string): Hit[] {
  const found: Hit[] = []
  for (const secret of known.filter(Boolean))
    for (let at = text.indexOf(secret); at >= 0; at = text.indexOf(secret, at + secret.length))
      found.push({ start: at, end: at + secret.length })
  return found
}

/** Positions in a text without its colour codes, as positions in the text itself. */
function withColour(text: string, shown: Hit[]): Hit[] {
  // The map back costs more than all the rules, and most texts have nothing to map.
  const view = shown.length > 0 && cleanedView(text, { ignoreColour: true, normalize: false })
  return view
    ? shown.map(({ start, end }) => ({ start: view.rawStart(start), end: view.rawEnd(end) }))
    : shown
}

/** The rules read a text as a terminal shows it, so colour codes neither hide a credential nor make one. */
function secretsIn(text: string, known: readonly string[]): Hit[] {
  const plain = stripColour(text)
  const shown = secretsByRules(plain).concat(placesOf(known, plain))
  if (plain.length === text.length) return shown
  const found = withColour(text, shown)
  for (const { 0: code, index } of text.matchAll(CODE_WITH_TEXT))
    for (const { start, end } of secretsByRules(code)) found.push({ start: index + start, end: index + end })
  return found.concat(placesOf(known, text))
}

/** The credentials in a text, in order, not overlapping, and never half of a character. `known` ones count too. */
export function findSecrets(text: string, known: readonly string[] = []): Hit[] {
  const joined: Hit[] = []
  for (const secret of secretsIn(text, known).sort((a, b) => a.start - b.start)) {
    const start = isInsidePair(text, secret.start) ? secret.start - 1 : secret.start
    const end = isInsidePair(text, secret.end) ? secret.end + 1 : secret.end
    const last = joined.at(-1)
    if (last && start <= last.end)
      joined[joined.length - 1] = { start: last.start, end: Math.max(end, last.end) }
    else joined.push({ start, end })
  }
  return joined
}
