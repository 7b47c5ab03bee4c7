import { basename, dirname, join } from 'node:path'
import { recordsOf } from '../../framing/records.js'
import { asString } from '../../json.js'
import { textOfFile } from '../agent-files.js'

/** Codex adds a line to this file each time that a session is named. */
export function titlesBeside(folder: string): Map<string, string> {
  if (basename(folder) !== 'sessions') return new Map()
  const lines = textOfFile(join(dirname(folder), 'session_index.jsonl')).split('\n')
  const titles = new Map<string, string>()
  for (const record of lines.flatMap((line) => recordsOf(line, (value) => 'thread_name' in value).records)) {
    const id = asString(record.id)
    const title = asString(record.thread_name)
    if (id && title?.trim()) titles.set(id, title)
  }
  return titles
}
