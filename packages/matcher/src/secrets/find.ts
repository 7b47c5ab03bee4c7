import { isInsidePair } from '../characters.js'
import { cleanedView } from '../cleaned-view.js'
import type { Hit } from '../matcher.js'
import { addressCues, loginSecretsIn } from './addresses.js'
import { commandCues } from './commands.js'
import { createScanner } from './cues.js'
import { headerCues } from './headers.js'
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

/** The rules read a text as a terminal shows it, so colour codes neither hide a credential nor make one. */
function secretsIn(text: string, known: readonly string[]): Hit[] {
  const view = cleanedView(text, { ignoreColour: true, normalize: false })
  if (!view) return secretsByRules(text).concat(placesOf(known, text))
  const shown = secretsByRules(view.text).concat(placesOf(known, view.text))
  const found = shown.map(({ start, end }) => ({ start: view.rawStart(start), end: view.rawEnd(end) }))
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
