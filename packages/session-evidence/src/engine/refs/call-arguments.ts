import { type JsonObject, openedArguments } from '@verbatim/log-format'
import type { Hit } from '@verbatim/matcher'
import { MASK, Masked, mask } from '@verbatim/matcher/secrets'
import type { StoredPart } from '../log/parts.js'
import { secretsIn } from './retained-text.js'

/**
 * A call's arguments by name. One that has no name, such as a patch or a script, is `input`. Unless `reveal`, they are
 * masked wherever the call's text is.
 */
export function argumentsOf(part: StoredPart, reveal: boolean): JsonObject | undefined {
  if (part.source !== 'tool_call' || part.arguments === undefined) return undefined
  const opened = openedArguments(part.arguments)
  const isNamed = typeof opened === 'object' && opened !== null && !Array.isArray(opened)
  const named = isNamed ? opened : { input: opened }
  return (reveal ? named : maskedLike(part.text, secretsIn(part), named)) as JsonObject
}

/** A call's text is its values in order, so each value is found there, and takes the masks that touch it. */
function maskedLike(text: string, secrets: readonly Hit[], named: object): unknown {
  let reached = 0
  let nextSecret = 0
  function masked(value: unknown): unknown {
    if (Array.isArray(value)) return value.map(masked)
    if (typeof value === 'object' && value !== null)
      return Object.fromEntries(Object.entries(value).map(([name, item]) => [maskedName(name), masked(item)]))
    if (secrets.length === 0 || value === null || value === undefined) return value
    const spelled = String(value).toWellFormed()
    const start = text.indexOf(spelled, reached)
    if (start < 0) return MASK
    reached = start + spelled.length
    while ((secrets[nextSecret]?.end ?? Infinity) <= start) nextSecret++
    let lastSecret = nextSecret
    while ((secrets[lastSecret]?.start ?? Infinity) < reached) lastSecret++
    return lastSecret === nextSecret
      ? value
      : new Masked(text, secrets.slice(nextSecret, lastSecret), start, reached).text
  }
  return masked(named)
}

/** Names are not in the call's text. Nearly all are a plain word, which no rule masks. */
function maskedName(name: string): string {
  return /^[a-z_]{1,20}$/i.test(name) ? name : mask(name).text
}
