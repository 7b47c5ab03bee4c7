import type { Hit } from '../matcher.js'
import { GUTTER_SOURCE, leadOf, matchAt, textBefore } from './lines.js'
import { isCredential, type Named } from './literals.js'
import { secretsOfSetting } from './settings.js'
import { valueAt, valueBetween } from './values.js'

/** What comes before a name that is itself a field's value: `name: `, `"key": "`, `<key>`, `variable "`. */
const NAME_FIELD =
  /(?:(?:name|key|id|type)\\*["']? {0,20}[:=] {0,4}\\*["']?(?:[\w/:-]{0,60}[/:])?|<(?:[\w-]*name|key)>|variable ")$/i
/** The start of a YAML list's item. The dash of grep's `a.yml-4-` follows a digit, and a diff's has more spaces after it. */
const NEXT_ITEM = String.raw`\n(?:${GUTTER_SOURCE})?[^\n]{0,20}(?<!\d)- \S`
/** From the name to its value's field, over a gutter or a few other fields, but not into the next pair. */
const TO_VALUE_FIELD = new RegExp(
  String.raw`(?:(?!\bname\\*["']? *[:=]|\bkey\\*["']? *[:=]|${NEXT_ITEM})[^<>}]){0,280}?(?<![\w-])(?:parameter)?(?:value|default|content)\\*["']?( {0,20}[:=] {0,4})`,
  'iy',
)
const TO_VALUE_ELEMENT = /(?:<\/[\w-]{1,40}|["'][^<>/]{0,80})>[^<]{0,60}<(?:[\w-]*value|string)>/iy
/** A value's field that comes just before the name's field. */
const VALUE_FIELD_BEFORE = new RegExp(
  String.raw`(?:[{,] ?|- |<\w+ )\s*["']?value["']? ?[:=] ?(?=\S+(?:\r?\n(?:${GUTTER_SOURCE}))?\s{1,40}["']?(?:name|key)\W+$|"[^"]*",\s*"(?:name|key)\W+$)`,
  'i',
)

/** The text of an element, as in `<password>…</password>`. `at` is just after its opening tag. */
export function secretsInElement(text: string, at: number, named: Named): Hit[] {
  const element = matchAt(/(\s{0,80}<!\[CDATA\[)(.{1,1000}?)\]\]>|(\s{0,80})([^<]*)<\//y, text, at)
  if (!element) return []
  const start = at + (element[1] ?? element[3] ?? '').length
  const value = valueBetween(text, start, start + (element[2] ?? element[4] ?? '').trimEnd().length, true)
  return isCredential(value.head, named) ? [value.range()] : []
}

export function isNameOfPair(lead: string): boolean {
  return NAME_FIELD.test(lead.slice(-100))
}

/** The other half of a pair such as `{ name: DB_PASSWORD, value: … }`, in YAML, JSON, markup or Terraform. */
export function secretsOfPair(text: string, { start, end }: Hit, named: Named): Hit[] {
  const { lead } = named
  const toElement = matchAt(TO_VALUE_ELEMENT, text, end)
  if (toElement) return secretsInElement(text, end + toElement[0].length, named)
  const toField = matchAt(TO_VALUE_FIELD, text, end)
  if (toField) {
    const [between, sign = ''] = toField
    const valueLead = between.includes('\n')
      ? leadOf(text, end + between.length).replace(/\S+\s*$/, '')
      : lead
    return secretsOfSetting(text, end + between.length, { ...named, lead: valueLead, sign })
  }
  const tagEnd = matchAt(/["']>/y, text, end)
  if (tagEnd && lead.includes('<') && !/\b(?:id|type)=.$/.test(lead))
    return secretsInElement(text, end + tagEnd[0].length, named)
  const before = textBefore(text, start)
  const earlierField = VALUE_FIELD_BEFORE.exec(before)
  if (!earlierField) return []
  const value = valueAt(text, start - before.length + earlierField.index + earlierField[0].length, { lead })
  return isCredential(value.head, named) ? [value.range()] : []
}
