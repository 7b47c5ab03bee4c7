// The credentials that a part's text alone does not show: only a field's name, or the text around an extra, does.
import { openedArguments, type Part, type PlacedPart } from '@verbatim/log-format'
import type { Hit } from '@verbatim/matcher'
import { findSecrets, namedSecretsIn } from '@verbatim/matcher/secrets'
import { Ruler } from './utf8.js'

/** A skeleton is read whole, so it must stay small. */
const MAX_NOTED_RANGES = 1000

export type PartInRecord = Part & Pick<PlacedPart, 'takenFrom'>

/** Their values, for a part that is decoded from its record. */
export function namedSecretsOf({ fields, arguments: args, takenFrom = '' }: PartInRecord): string[] {
  const around = findSecrets(takenFrom).map(({ start, end }) => takenFrom.slice(start, end))
  return [...namedSecretsIn(fields ?? openedArguments(args)), ...around]
}

/**
 * Their byte ranges in the part's text, in order, for a spill, which keeps no field's name. Where there are too many, the
 * last range covers all the rest and the text between them. Undefined if there are none.
 */
export function namedRangesOf(part: PartInRecord): Hit[] | undefined {
  const values = namedSecretsOf(part)
  if (values.length === 0) return undefined
  const endsByRules = new Map(findSecrets(part.text).map(({ start, end }) => [start, end]))
  const named = findSecrets(part.text, values).filter(({ start, end }) => endsByRules.get(start) !== end)
  const last = named.at(-1)
  if (!last) return undefined
  const rest = named[MAX_NOTED_RANGES - 1]
  const noted = rest ? [...named.slice(0, MAX_NOTED_RANGES - 1), { start: rest.start, end: last.end }] : named
  return new Ruler(part.text).bytesOf(noted)
}
