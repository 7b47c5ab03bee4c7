import type { JsonObject } from './json.js'

/**
 * Why text is in no part. `vendor` is the agent's own prompts and tool schemas, and `mirror` is text that a part of
 * another record, or of another log, has.
 */
export type Omission = 'reasoning' | 'binary' | 'vendor' | 'mirror' | 'bookkeeping'

export type NamesByOmission = Readonly<Partial<Record<Omission, readonly string[]>>>

/**
 * What a format leaves out. Beside it, every format leaves out reasoning, binary data, ids and times.
 *
 * Refs hold a hash of their text. So a kind may be taken off a list, but a kind that is added breaks the refs into it,
 * and any change to `fields` breaks those into the parts that gain or lose one.
 */
export interface LeftOut {
  /** A record's kind as `kinds` names it, such as `attachment/skill_listing`. */
  kindOf(record: JsonObject): string
  /** Kinds of record that give no part. */
  readonly kinds: NamesByOmission
  /** The names of the fields, of any record or of the block or attachment in it, whose text is in no part. */
  readonly fields: NamesByOmission
  /** The same, for fields that are left out of one kind of record only. */
  readonly fieldsByKind?: Readonly<Record<string, NamesByOmission>>
  /** For text that is known by its words, and not by its place. */
  omissionOf?(text: string, record: JsonObject): Omission | undefined
}

/** Each name of a list with its cause, for looking names up. */
export function omissionsByName(names: NamesByOmission): ReadonlyMap<string, Omission> {
  const lists = Object.entries(names) as [Omission, readonly string[]][]
  return new Map(lists.flatMap(([omission, list]) => list.map((name) => [name, omission] as const)))
}
