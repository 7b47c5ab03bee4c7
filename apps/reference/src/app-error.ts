/** A failure that the person or model can act on. The message is one line: the cause, then the next step. */
export class AppError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
