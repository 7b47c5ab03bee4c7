import { stripColour } from '@verbatim/matcher'
import { mask } from '@verbatim/matcher/secrets'
import { lineAt, type OpenLog } from '@verbatim/session-evidence/engine'

const TITLE_UNITS = 80
/** As much of a text as can show in its title, once white space and colour codes are out. */
const READ_UNITS = 4 * TITLE_UNITS

/** The start of a text on one line, with … if there is more. */
export function headOf(text: string, units: number): string {
  const line = text
    .slice(0, 4 * units)
    .replace(/\s+/g, ' ')
    .trim()
  const isWhole = line.length <= units && text.length <= 4 * units
  // A slice would keep the whole text in memory, and a copy does not.
  return Buffer.from(isWhole ? line : `${line.slice(0, units).replace(/[\ud800-\udbff]$/, '')}…`).toString()
}

/** A text as a session's title: masked unless `reveal`, short, and on one line. */
export function shownTitle(text: string, reveal: boolean | undefined): { title: string; masked?: true } {
  const shown = reveal ? { text, secrets: [] } : mask(text, 0, Math.min(text.length, READ_UNITS))
  const plain = stripColour(shown.text.slice(0, READ_UNITS + 1)).replace(/<\/?command-\w+>/g, ' ')
  return { title: headOf(plain, TITLE_UNITS), masked: shown.secrets.length > 0 || undefined }
}

/** The name that the session was given, or else its first prompt, or else its first words. */
export async function titleIn(log: OpenLog): Promise<string | undefined> {
  const { titleSeq, promptSeq } = log.entry
  const found = await lineAt(log, titleSeq ?? promptSeq ?? 1)
  const named = found?.line.records.findLast((record) => record.session?.title)?.session?.title
  const part = found?.line.parts.find(({ source }) => source !== 'tool_result')
  const large = part && !named ? await found?.largeText(part) : undefined
  return named ?? (await large?.window(0).finally(() => large.reader.close()))?.text ?? part?.text
}
