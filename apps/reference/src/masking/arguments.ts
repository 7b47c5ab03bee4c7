import { openedArguments, type Part } from '@verbatim/log-format'
import { isLiteral, isSecretName, MASK, mask } from '@verbatim/matcher/secrets'

// A call's text is its values without their names, so these work on the arguments themselves.

const ENVIRONMENT = /^env(?:ironment)?$/i
const SHORTEST_SECRET = 6

/** A value is secret by its own name, or in a pair such as `{ name: 'DB_PASSWORD', value }` by the other half. */
function secretFields(object: object): (name: string) => boolean {
  const { name, key = name } = object as Record<string, unknown>
  return (field) => isSecretName(field) || (field === 'value' && typeof key === 'string' && isSecretName(key))
}

/** The values in a call's text that only their names show to be credentials. */
export function namedSecretsOf({ arguments: args }: Pick<Part, 'arguments'>): string[] {
  function within(value: unknown, isSecret: boolean): string[] {
    if (typeof value === 'string')
      return isSecret && value.length >= SHORTEST_SECRET && isLiteral(value) ? [value] : []
    if (typeof value !== 'object' || value === null) return []
    const isSecretField = secretFields(value)
    return Object.entries(value).flatMap(([name, item]) =>
      within(item, isSecretField(name) || (isSecret && Array.isArray(value))),
    )
  }
  return args === undefined ? [] : within(openedArguments(args), false)
}

/** Arguments that may leave their session: all under a secret name or `env` is masked, and each string is cut to `units`. */
export function maskArguments(value: unknown, units: number, isSecret = false): unknown {
  if (typeof value === 'string') return isSecret ? MASK : mask(value, 0, Math.min(value.length, units)).text
  if (typeof value !== 'object' || value === null) return isSecret && typeof value === 'number' ? MASK : value
  if (Array.isArray(value)) {
    const items = value.map((item) => maskArguments(item, units, isSecret))
    // A command's words can hide a credential from each other, as in ['--password', 'x'].
    const joined = items.every((item) => typeof item === 'string') ? mask(items.join(' ')).text : undefined
    return joined === undefined || joined === items.join(' ') ? items : [joined]
  }
  const isSecretField = secretFields(value)
  return Object.fromEntries(
    Object.entries(value).map(([name, item]) => [
      name,
      maskArguments(item, units, isSecret || isSecretField(name) || ENVIRONMENT.test(name)),
    ]),
  )
}
