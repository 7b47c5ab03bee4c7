import { LogError } from '../../errors.js'

type Replacer = (this: Record<string, unknown>, key: string, value: unknown) => unknown

/** `what` names the value in the error. @throws {LogError} `invalid_record` */
export function jsonOf(value: unknown, what: string, replacer?: Replacer): string {
  try {
    return JSON.stringify(value, replacer)
  } catch (cause) {
    const reason = (cause instanceof Error ? cause.message : String(cause)).split('\n')[0]
    throw new LogError(
      'invalid_record',
      `The ${what} is not JSON: ${reason}. Convert it to JSON or text first. Nothing was written.`,
      { cause },
    )
  }
}

/** A copy of the value as plain JSON. It refuses what `JSON.stringify` would lose in silence, such as a Map. */
export function strictJsonCopy(value: unknown, what: string): unknown {
  return JSON.parse(jsonOf(value, what, refuseLoss) ?? 'null')
}

/** `value` has been through its own `toJSON`, which turns a Buffer into a list of numbers. */
function refuseLoss(this: Record<string, unknown>, key: string, value: unknown): unknown {
  const kind = ArrayBuffer.isView(this[key]) ? 'raw bytes' : lossyKindOf(value)
  if (kind === undefined) return value
  throw new TypeError(`${key === '' ? 'it' : `its field "${key}"`} is ${kind}`)
}

function lossyKindOf(value: unknown): string | undefined {
  if (typeof value === 'number') return Number.isFinite(value) ? undefined : String(value)
  const type = Object.prototype.toString.call(value).slice('[object '.length, -1)
  return JSON_TYPES.has(type) ? undefined : `of type ${type}`
}

const JSON_TYPES = new Set(['Object', 'Array', 'String', 'Boolean', 'Null', 'Undefined'])
