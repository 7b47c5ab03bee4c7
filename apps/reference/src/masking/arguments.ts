import { MASK, mask } from './mask.js'
import { isSecretName } from './secrets.js'

const ENVIRONMENT = /^env(?:ironment)?$/i

/**
 * A call's arguments with their credentials masked, and each string cut to `units`. Here a value's name is known,
 * so all under a name such as `password` or `env` goes, whatever it looks like.
 */
export function maskArguments(value: unknown, units: number, isSecret = false): unknown {
  if (typeof value === 'string') return isSecret ? MASK : mask(value, 0, Math.min(value.length, units)).text
  if (typeof value !== 'object' || value === null) return isSecret && typeof value === 'number' ? MASK : value
  if (Array.isArray(value)) return value.map((item) => maskArguments(item, units, isSecret))
  return Object.fromEntries(
    Object.entries(value).map(([name, item]) => [
      name,
      maskArguments(item, units, isSecret || isSecretName(name) || ENVIRONMENT.test(name)),
    ]),
  )
}
