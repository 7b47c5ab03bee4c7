const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/i
const LONG_WORD = /[A-Za-z\d]{16,}/g
/** A digit beside a letter, or a capital after a small letter. */
const CHANGE_OF_KIND = /\d(?=[A-Za-z])|[A-Za-z](?=\d)|[a-z](?=[A-Z])/g
const LEAST_CHANGES = 4

/**
 * Whether an id or an event key is random enough to be unique among all logs. Some providers number their calls,
 * as `call_0` or `functions.exec_command:0`, and such an id means something only where it stands.
 */
export function holdsRandomId(text: string): boolean {
  if (text.includes('-') && UUID.test(text)) return true
  const words = text.match(LONG_WORD) ?? []
  return words.some((word) => (word.match(CHANGE_OF_KIND)?.length ?? 0) >= LEAST_CHANGES)
}
