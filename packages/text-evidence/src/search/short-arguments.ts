import type { JsonObject } from '@verbatim/log-format'
import type { PartFacts } from '@verbatim/session-evidence/engine'

/** Of one value, in a match or a page. */
export const ARGUMENT_UNITS = 1000
/** All the arguments together may take this many times the room of one. */
const ROOM_FOR_VALUES = 4
/** What a value takes in JSON besides its text. */
const FRAME_UNITS = 4

/** Facts whose arguments fit in a reply, since a call can hold a whole file. Each value is cut to `units`. */
export function withShortArguments<Facts extends Pick<PartFacts, 'arguments' | 'argumentsCut'>>(
  facts: Facts,
  units = ARGUMENT_UNITS,
): Facts {
  if (!facts.arguments) return facts
  let room = ROOM_FOR_VALUES * units
  let isCut = false
  function shortened(value: unknown): unknown {
    room -= FRAME_UNITS
    if (typeof value === 'string') {
      room -= Math.min(value.length, units)
      if (value.length <= units) return value
      isCut = true
      return `${value.slice(0, units).toWellFormed()}…`
    }
    if (typeof value !== 'object' || value === null) return value
    const kept: [string, unknown][] = []
    for (const [name, item] of Object.entries(value)) {
      room -= Array.isArray(value) ? 0 : name.length
      isCut ||= room <= 0
      if (room <= 0) break
      kept.push([name, shortened(item)])
    }
    return Array.isArray(value) ? kept.map(([, item]) => item) : Object.fromEntries(kept)
  }
  const short = shortened(facts.arguments) as JsonObject
  return isCut ? { ...facts, arguments: short, argumentsCut: true } : facts
}
