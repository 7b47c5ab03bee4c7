/** Lets a host add advice in its own terms, such as the flag to pass. */
export interface Advisable {
  readonly code: string
  /** The session or the path that the advice would name. */
  readonly subject?: string
}

/** A failure that the person or model can act on. The message is one line: the cause, then the next step. */
export class AppError extends Error {
  /** `instanceof` does not reach across bundles. */
  readonly isAppError = true
  readonly code: string | undefined
  readonly subject: string | undefined

  constructor(message: string, advisable?: Advisable) {
    super(message)
    this.code = advisable?.code
    this.subject = advisable?.subject
  }
}

/** It is not there, or it is out of scope: the caller cannot tell which. */
export class NotFound extends AppError {}

/** A store or a database is not answering. The same request may work later. */
export class Unavailable extends AppError {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

/** The disk or a quota is full, or a file may not grow. SQLite has its own codes for those, and cannot open a file with no inode left. */
const NO_ROOM = /^(?:ENOSPC|EDQUOT|EFBIG|SQLITE_FULL|SQLITE_CANTOPEN|SQLITE_IOERR_(?:SHMOPEN|SHMSIZE|WRITE))$/

export function isNoRoom(error: unknown): boolean {
  const { code, cause } = Object(error)
  return NO_ROOM.test(code) || (cause !== undefined && isNoRoom(cause))
}
