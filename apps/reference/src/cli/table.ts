import { inertLine } from '@verbatim/text-evidence/display'
import { say, sayMore, styled, write, writeJson } from './terminal.js'

export interface Listing<Row> {
  readonly json?: boolean
  readonly limit: number
  /** There are rows beyond those given. */
  readonly hasMore?: boolean
  readonly empty: string
  readonly head: readonly string[]
  cells(row: Row): readonly string[]
}

/** Prints up to `limit` rows, as JSON Lines or as columns, and gives the exit status. */
export async function printRows<Row>(
  all: readonly Row[],
  { json, limit, hasMore, empty, head, cells }: Listing<Row>,
): Promise<number> {
  const rows = all.slice(0, limit)
  if (json) for (const row of rows) await writeJson(row)
  else if (rows.length === 0) say(empty)
  else {
    const table = [head, ...rows.map(cells)].map((row) => row.map(inertLine))
    const widths = head.map((_, column) =>
      table.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0),
    )
    const lines = table.map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join('  ')
        .trimEnd(),
    )
    await write(lines.map((line, at) => `${at === 0 ? styled('dim', line) : line}\n`).join(''))
  }
  if (hasMore || all.length > limit) sayMore()
  return rows.length > 0 ? 0 : 1
}
