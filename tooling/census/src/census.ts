// Finds the strings of a log that are in no part, and whether the format leaves each out on purpose.
import {
  asObject,
  builtInFormats,
  type JsonObject,
  type LeftOut,
  type LogFormat,
  type LogSource,
  type NamesByOmission,
  numberedParts,
  type Omission,
  omissionOfField,
  readHead,
  reading,
  readLog,
} from '@verbatim/log-format'

/** The strings at one JSON path of one kind of record that are in no part. */
export interface Row {
  readonly format: string
  readonly kind: string
  readonly path: string
  /** Undefined if the format's list does not have them. */
  readonly omission: Omission | undefined
  strings: number
  bytes: number
  /** Where the first one is. */
  readonly log: string
  readonly seq: number
}

interface Leaf {
  readonly path: string
  readonly text: string
  readonly omission: Omission | undefined
}

/** What a format that has no list leaves out. */
const NO_LIST: LeftOut = { kindOf: ({ type }) => String(type), kinds: {}, fields: {} }
/** A field with another name is most likely a key of a map, such as a path, and would give each entry a row. */
const FIELD_NAME = /^[\w$-]{1,60}$/

export class Census {
  readonly #rows = new Map<string, Row>()

  get rows(): Row[] {
    return [...this.#rows.entries()].sort(([a], [b]) => a.localeCompare(b)).map(([, row]) => row)
  }

  /** @throws {LogError} */
  async add(source: LogSource, formats = builtInFormats): Promise<void> {
    const format = (await reading(source.open(), (reader) => readHead(reader, formats)))?.format
    if (!format) return
    const leftOut = format.leftOut ?? NO_LIST
    for await (const line of readLog(source, [keepingJson(format)])) {
      const texts = [
        ...numberedParts(line).map((part) => part.text),
        ...line.parts.flatMap((part) => part.toolName ?? []),
      ]
      for (const { json } of line.records as unknown as { json: JsonObject }[]) {
        const kind = leftOut.kindOf(json)
        const fields = [leftOut.fields, leftOut.fieldsByKind?.[kind] ?? {}]
        const isInPart = (text: string): boolean =>
          texts.some((each) => each.includes(text.trim().toWellFormed()))
        for (const { path, text, omission } of leavesOf(
          json,
          '',
          omissionIn(leftOut.kinds, kind),
          fields,
          isInPart,
        )) {
          const place = {
            format: format.name,
            kind,
            path,
            omission: omission ?? leftOut.omissionOf?.(text, json),
          }
          this.#count(place, text, source.name, line.seq)
        }
      }
    }
  }

  #count(
    place: Pick<Row, 'format' | 'kind' | 'path' | 'omission'>,
    text: string,
    log: string,
    seq: number,
  ): void {
    const key = Object.values(place).join(' ')
    const row = this.#rows.get(key) ?? { ...place, strings: 0, bytes: 0, log, seq }
    row.strings++
    row.bytes += Buffer.byteLength(text)
    this.#rows.set(key, row)
  }
}

/** The same decoder, giving every record, with the JSON that it came from. */
function keepingJson(format: LogFormat): LogFormat {
  return { ...format, decode: (json, state) => Object.assign(format.decode(json, state) ?? {}, { json }) }
}

function omissionIn(names: NamesByOmission, name: string): Omission | undefined {
  return (Object.keys(names) as Omission[]).find((omission) => names[omission]?.includes(name))
}

/** `omission` is that of the nearest field above that has one. A string that holds JSON is opened, as decoders open it. */
function* leavesOf(
  value: unknown,
  path: string,
  omission: Omission | undefined,
  fields: readonly NamesByOmission[],
  isInPart: (text: string) => boolean,
): Generator<Leaf> {
  if (typeof value === 'string') {
    if (value.trim() === '' || isInPart(value)) return
    const opened = omission ? undefined : jsonIn(value)
    if (opened) yield* leavesOf(opened, `${path}(json)`, omission, fields, isInPart)
    else yield { path, text: value, omission }
  } else if (Array.isArray(value)) {
    for (const item of value) yield* leavesOf(item, `${path}[]`, omission, fields, isInPart)
  } else {
    const object = asObject(value)
    for (const [field, item] of Object.entries(object)) {
      const listed = fields.map((names) => omissionIn(names, field)).find(Boolean)
      const ofField = omission ?? listed ?? omissionOfField(object, field)
      yield* leavesOf(item, `${path}.${FIELD_NAME.test(field) ? field : '*'}`, ofField, fields, isInPart)
    }
  }
}

function jsonIn(text: string): object | undefined {
  try {
    return /^\s*[[{]/.test(text) ? JSON.parse(text) : undefined
  } catch {
    return undefined
  }
}
