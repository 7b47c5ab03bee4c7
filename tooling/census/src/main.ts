import { statSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { expandingSource, LogError } from '@verbatim/log-format'
import { folderLogs } from '@verbatim/text-evidence'
import { inertLine } from '@verbatim/text-evidence/display'
import { Census } from './census.js'

const USAGE = `Usage: npm run census -- [--unlisted] [--json] LOG_OR_FOLDER...

Lists, by JSON path, the strings of session logs that are in no part, each with the reason that its format gives.
The exit status is 1 if some have no reason, and 2 if a log cannot be read.`

const { values, positionals } = parseArgs({
  options: { unlisted: { type: 'boolean' }, json: { type: 'boolean' }, help: { type: 'boolean' } },
  allowPositionals: true,
})
if (values.help || positionals.length === 0) {
  console.error(USAGE)
  process.exit(values.help ? 0 : 2)
}

async function logsAt(path: string): Promise<string[]> {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [path]
  return (await folderLogs(path).list()).files.map(({ name }) => name)
}

const census = new Census()
let hasUnreadable = false
for (const path of (await Promise.all(positionals.map(logsAt))).flat()) {
  try {
    await census.add(expandingSource(path))
  } catch (error) {
    if (!(error instanceof LogError)) throw error
    console.error(error.message)
    hasUnreadable = true
  }
}

const unlisted = census.rows.filter(({ omission }) => omission === undefined)
for (const row of values.unlisted ? unlisted : census.rows) {
  const { format, kind, path, omission, strings, bytes, log, seq } = row
  const fields = [omission ?? 'UNLISTED', format, kind, path, `${strings} strings`, `${bytes} bytes`]
  if (omission === undefined) fields.push(`first at ${log}:${seq}`)
  console.log(values.json ? JSON.stringify(row) : fields.map(inertLine).join('\t'))
}
console.error(`${census.rows.length} paths are in no part. ${unlisted.length} of them are on no list.`)
process.exitCode = hasUnreadable ? 2 : unlisted.length > 0 ? 1 : 0
