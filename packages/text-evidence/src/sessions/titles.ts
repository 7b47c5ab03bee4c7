import { splitPrompt } from '@verbatim/log-format'
import { stripColour } from '@verbatim/matcher'
import { mask } from '@verbatim/matcher/secrets'
import { type LogEntry, lineAt, type OpenLog } from '@verbatim/session-evidence/engine'

const TITLE_UNITS = 80
/** As much of a text as can show in its title, once white space and colour codes are out. */
const READ_UNITS = 4 * TITLE_UNITS
const TAG = /<\/?[A-Za-z][\w-]*(?: [^<>]*)?>/g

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

export interface TitleText {
  readonly text: string
  /** It is a message that is all in tags, which are then not shown. */
  readonly isInTags?: boolean
}

/** A text as a session's title: masked unless `reveal`, short, and on one line. */
export function shownTitle(
  { text, isInTags }: TitleText,
  reveal: boolean | undefined,
): { title: string; masked?: true } {
  const shown = reveal ? { text, secrets: [] } : mask(text, 0, Math.min(text.length, READ_UNITS))
  const plain = stripColour(shown.text.slice(0, READ_UNITS + 1))
  return {
    title: headOf(isInTags ? plain.replace(TAG, ' ') : plain, TITLE_UNITS),
    masked: shown.secrets.length > 0 || undefined,
  }
}

/** A prompt without the elements that have lines of their own around it, such as a pasted log or a picture's mark. */
export function ownWordsOf(prompt: string): TitleText {
  const { typed, injected } = splitPrompt(prompt, () => true)
  if (typed === '') return { text: prompt, isInTags: true }
  const startsLine = prompt.startsWith(typed) || prompt.includes(`\n${typed}`)
  return { text: injected.length > 0 && startsLine ? typed : prompt }
}

/** Of a session's logs, newest first, the one with its best title: the latest name, or else the earliest words. */
export function bestTitled<Log>(
  logs: readonly Log[],
  entryOf: (log: Log) => LogEntry | undefined,
): Log | undefined {
  const has = (line: 'titleSeq' | 'agentTitleSeq' | 'promptSeq' | 'commandSeq') => (log: Log) =>
    entryOf(log)?.[line] !== undefined
  const named = logs.find(has('titleSeq')) ?? logs.find(has('agentTitleSeq'))
  return named ?? logs.findLast(has('promptSeq')) ?? logs.findLast(has('commandSeq')) ?? logs.at(-1)
}

/** The name that the user gave the session, or else the agent's, or else the user's first words, or else any. */
export async function titleIn(log: OpenLog): Promise<TitleText | undefined> {
  const { titleSeq, agentTitleSeq, promptSeq, commandSeq } = log.entry
  const found = await lineAt(log, titleSeq ?? agentTitleSeq ?? promptSeq ?? commandSeq ?? 1)
  if (!found) return undefined
  const { records } = found.line
  const named =
    records.findLast((record) => record.session?.title)?.session?.title ??
    records.findLast((record) => record.session?.agentTitle)?.session?.agentTitle ??
    records.find((record) => record.command)?.command
  if (named !== undefined) return { text: named }
  const isDelegated = records.some((record) => record.isDelegated)
  const parts = [...found.line.parts, ...(found.line.mirrors ?? [])].filter(({ isPrivate }) => !isPrivate)
  const part =
    parts.find(({ source }) => source === 'user_message') ??
    parts.find(({ source }) => source !== 'tool_result' && (source !== 'system_message' || isDelegated))
  const large = part && (await found.largeText(part))
  return part && ownWordsOf((await large?.window(0).finally(() => large.reader.close()))?.text ?? part.text)
}
