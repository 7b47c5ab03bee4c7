import { findSecrets, isLiteral, isSecretName } from './find.js'
import { MASK, mask } from './mask.js'
import { secretsByShapeIn } from './outline.js'

// A call's text is its values without their names, so these work on the arguments themselves.

const ENVIRONMENT = /^env(?:ironment)?$/i
const SHORTEST_SECRET = 6
const JUDGED_UNITS = 200
const NAME_OF_PAIR = /^(?:parameter)?(?:name|key)$/i
const VALUE_OF_PAIR = /^(?:parameter)?value$/i
const ASKS_FOR_SECRET = /\s(?:password|passphrase|secret|token|key|credential)s?\b/i

/**
 * An object's fields by name. In a pair such as `{ name: 'DB_PASSWORD', value }`, the other half names the value. With no
 * other half, the object's own name does.
 */
function fieldsOf(object: object, ownName?: string): { field: string; name: string; item: unknown }[] {
  const entries: [string, unknown][] = Object.entries(object)
  const given = entries.find(([field, item]) => NAME_OF_PAIR.test(field) && typeof item === 'string')?.[1]
  return entries.map(([field, item]) => {
    const nameOfValue = typeof given === 'string' ? given : ownName
    return { field, name: (VALUE_OF_PAIR.test(field) && nameOfValue) || field, item }
  })
}

/** Some names, such as `MAPS_KEY`, are a credential's only if the value looks like one. The rules for text decide. */
function isSecretInText(name: string, value: string): boolean {
  const opening = `${JSON.stringify(name)}: "`
  const line = `${opening}${JSON.stringify(value.slice(0, JUDGED_UNITS)).slice(1)}`
  return findSecrets(line).some(({ start, end }) => start === opening.length && end === line.length - 1)
}

/** An answer has its question for a name. One that speaks of a credential says as much as the name `token` does. */
function isSecretAnswer(question: string, answer: string): boolean {
  return ASKS_FOR_SECRET.test(question) && isSecretInText('token', answer)
}

/** The values in a call's arguments that only their names, or the shape around them, show to be credentials. */
export function namedSecretsIn(args: unknown): string[] {
  function within(value: unknown, name: string): string[] {
    if (typeof value === 'string' || typeof value === 'number') {
      const text = String(value)
      if (text.length < SHORTEST_SECRET) return []
      const isSecretByName = typeof value === 'string' && isSecretName(name) && isLiteral(text)
      return isSecretByName || isSecretInText(name, text) || isSecretAnswer(name, text) ? [text] : []
    }
    if (typeof value !== 'object' || value === null) return []
    if (Array.isArray(value)) return value.flatMap((item) => within(item, name))
    return fieldsOf(value, name).flatMap((field) => within(field.item, field.name))
  }
  const byShape = secretsByShapeIn(args).filter((secret) => secret.length >= SHORTEST_SECRET)
  return [...new Set([...within(args, ''), ...byShape])]
}

/** Arguments that may leave their session: all under a secret name or `env` is masked, and each string is cut to `units`. */
export function maskArguments(args: unknown, units: number): unknown {
  const known = namedSecretsIn(args)
  function maskedString(value: string): string {
    // `mask` reads only the start of a long value, and so would not know it.
    return known.includes(value) ? MASK : mask(value, 0, Math.min(value.length, units), known).text
  }
  function masked(value: unknown, isSecret: boolean): unknown {
    if (typeof value === 'string') return isSecret ? MASK : maskedString(value)
    if (typeof value !== 'object' || value === null)
      return isSecret && typeof value === 'number' ? MASK : value
    if (Array.isArray(value)) return maskedAsWords(value.map((item) => masked(item, isSecret)))
    return Object.fromEntries(
      fieldsOf(value).map(({ field, name, item }) => {
        const holdsSecret = [item]
          .flat()
          .some((each) => typeof each === 'string' && isSecretInText(name, each))
        const isSecretField = isSecretName(name) || ENVIRONMENT.test(field) || holdsSecret
        return [field, masked(item, isSecret || isSecretField)]
      }),
    )
  }
  return masked(args, false)
}

/** A command's words can hide a credential from each other, as in ['--password', 'x']. */
function maskedAsWords(items: unknown[]): unknown[] {
  const joined = items.every((item) => typeof item === 'string') ? mask(items.join(' ')).text : undefined
  return joined === undefined || joined === items.join(' ') ? items : [joined]
}
