import { isNoRoom, messageOf } from '@verbatim/retention/errors'
import type { Problem } from '@verbatim/text-evidence'

// The layers and the features know nothing of the command line. They give an error or a problem a code, and this
// table adds the flag or the command that goes with it. `subject` is the session or the path that it is about.

const ADVICE: Readonly<Record<string, (subject: string) => string>> = {
  unknown_session: () => 'The command for that is: verbatim sessions --all',
  erased_session: (session) => `To find it again: verbatim forget --undo ${session}`,
  not_forgotten: () => 'List them with: verbatim audit',
  missing_folder: (folder) => `If it is gone for good: verbatim archive --drop-home ${folder}`,
  no_home: () => 'Pass it with --home.',
  lost_history: (session) => `If it was forgotten or pruned: verbatim forget --undo ${session}`,
  no_labels: () => '`verbatim audit` says why.',
  link: () => 'Folders are added to "homes" in the config file.',
  masked_query: () => 'Add --reveal to search for it.',
  small_window: () => 'Pass a larger --window.',
  archive_needed: () => 'Leave out --no-archive.',
  archive_failed: () => 'Or pass --no-archive.',
  cannot_compact: () => 'See: verbatim handoff --help',
  cannot_listen: () => 'Pass it with --port.',
  no_authentication: () => 'Pass --jwks-url, or set VERBATIM_JWT_SECRET.',
  no_audience: () => 'Pass --issuer and --audience.',
  invalid_jwks_url: () => 'Check --jwks-url.',
  invalid_tenant: () => 'Pass it with --tenant.',
  invalid_project: () => 'Pass it with --project.',
  unknown_project: () => 'They are given with --tenant and --project.',
}

function advised(message: string, code: unknown, subject: string | undefined): string {
  const advice = typeof code === 'string' && Object.hasOwn(ADVICE, code) ? ADVICE[code] : undefined
  return advice ? `${message} ${advice(subject ?? '')}` : message
}

/** An error's message, for someone at the command line. */
export function errorText(error: unknown): string {
  const { code, subject, syscall } = Object(error)
  // The system's own words for a full disk do not say what to do.
  if (syscall && isNoRoom(error))
    return `${messageOf(error)}. Free some space, as forget and prune can, and run this again.`
  return advised(messageOf(error), code, subject)
}

/** A problem's message, for someone at the command line. */
export function problemText({ message, code, sessionId, name }: Problem): string {
  return advised(message, code, sessionId ?? name)
}
