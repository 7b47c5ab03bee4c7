import type { Hit } from '../matcher.js'
import type { Cue } from './cues.js'
import { type Line, leadOf, linesAbove, linesBelow, matchAt, REACH_UNITS, skip } from './lines.js'
import { isLiteral } from './literals.js'
import { type Value, valueAt, valueBetween } from './values.js'

// Every value in a Secret's `data` is a credential, whatever its name. kubectl prints `data` above `kind`.

const OTHER_OBJECT = /^(?:---|kind:)/

/** The lines of the YAML mapping whose `kind` is at `at`, in order. Its fields have the given indentation. */
function linesOfObject(text: string, at: number, indent: number, startsItem: boolean): Line[] {
  const lines: Line[] = []
  for (const line of startsItem ? [] : linesAbove(text, at)) {
    if (OTHER_OBJECT.test(line.content) && line.indent <= indent) break
    if (line.indent >= indent) {
      lines.push(line)
      continue
    }
    // The first field of a list's item shares its line with the dash.
    if (line.content.startsWith('- ')) lines.push({ ...line, indent, content: line.content.slice(2) })
    break
  }
  lines.reverse()
  for (const line of linesBelow(text, at)) {
    if (line.indent < indent || (line.indent === indent && OTHER_OBJECT.test(line.content))) break
    lines.push(line)
  }
  return lines
}

function valueOfEntry(text: string, { start, end, content }: Line): Value | undefined {
  const name = /^["']?[\w.-]+["']?: +(?![|>][-+]?$)/.exec(content)
  if (!name) return undefined
  const value = valueAt(text, start + name[0].length, { lead: '' })
  return value.isQuoted ? value : valueBetween(text, value.start, end, false)
}

function secretsInYaml(text: string, lines: readonly Line[], indent: number): Hit[] {
  const found: Hit[] = []
  let isInData = false
  let entryIndent: number | undefined
  let blockStart: number | undefined
  for (const line of lines) {
    if (line.indent === indent) {
      isInData = /^(?:data|stringData):$/.test(line.content)
      entryIndent = undefined
    } else if (isInData && line.indent > (entryIndent ?? line.indent)) {
      blockStart ??= line.start
      found.push({ start: blockStart, end: line.end })
    } else if (isInData) {
      entryIndent = line.indent
      blockStart = undefined
      const value = valueOfEntry(text, line)
      if (value && isLiteral(value.head)) found.push(value.range())
    }
  }
  return found
}

const NEXT_OBJECT = /"kind\\*"|\{\s{0,80}\\*"apiVersion/
/** The text before a `kind`, back to the `apiVersion` or the `kind` before it. */
const SINCE_LAST_MARK = /(?<="(?:apiVersion|kind)\\*"(.{0,14000}?))/sy
const JSON_ENTRY = /\s{0,80}\\*"[\w.-]{1,253}\\*": ?(?=\\*")/y

function secretsInJsonData(text: string, start: number): Hit[] {
  const found: Hit[] = []
  let at = start
  for (let entry = matchAt(JSON_ENTRY, text, at); entry; entry = matchAt(JSON_ENTRY, text, at)) {
    const value = valueAt(text, at + entry[0].length, { lead: '' })
    if (!value.isQuoted) break
    const range = value.range()
    if (isLiteral(value.head)) found.push(range)
    at = skip(/\\*",/y, text, range.end)
    if (at - start > REACH_UNITS) break
  }
  return found
}

function secretsInJson(text: string, at: number): Hit[] {
  const behind = matchAt(SINCE_LAST_MARK, text, at)?.[1] ?? ''
  const ahead = text.slice(at, at + REACH_UNITS)
  const nextObject = ahead.search(NEXT_OBJECT)
  const object = behind + (nextObject < 0 ? ahead : ahead.slice(0, nextObject))
  return [...object.matchAll(/"(?:data|stringData)\\*": ?\{/g)].flatMap((data) =>
    secretsInJsonData(text, at - behind.length + data.index + data[0].length),
  )
}

function readKind(text: string, at: number): Hit[] {
  if (matchAt(/(?<=")kind\\*": ?\\*"Secret\\*"/y, text, at)) return secretsInJson(text, at)
  if (!matchAt(/kind: ["']?Secret["']? *(?:\r?\n|$)/y, text, at)) return []
  const lead = leadOf(text, at)
  if (!/^ *(?:- )?$/.test(lead)) return []
  return secretsInYaml(text, linesOfObject(text, at, lead.length, lead.includes('-')), lead.length)
}

export function kubernetesCues(): Cue[] {
  return [{ word: 'kind', ignoreCase: false, read: readKind }]
}
