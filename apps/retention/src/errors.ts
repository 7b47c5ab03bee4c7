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

/** SQLite's names for those of its error numbers that Verbatim tells apart. */
const SQLITE_CODES: Readonly<Record<number, string>> = {
  5: 'SQLITE_BUSY',
  13: 'SQLITE_FULL',
  14: 'SQLITE_CANTOPEN',
  778: 'SQLITE_IOERR_WRITE',
  787: 'SQLITE_CONSTRAINT_FOREIGNKEY',
  1555: 'SQLITE_CONSTRAINT_PRIMARYKEY',
  2067: 'SQLITE_CONSTRAINT_UNIQUE',
  4618: 'SQLITE_IOERR_SHMOPEN',
  4874: 'SQLITE_IOERR_SHMSIZE',
}

/** The code of an error of the system, of PostgreSQL or of SQLite. The low byte of SQLite's number is its general cause. */
export function codeOf(error: unknown): string {
  const { code = '', errcode } = Object(error)
  return SQLITE_CODES[errcode] ?? SQLITE_CODES[errcode & 0xff] ?? code
}

/** The disk or a quota is full, or a file may not grow. SQLite has its own codes for those, and cannot open a file with no inode left. */
const NO_ROOM = /^(?:ENOSPC|EDQUOT|EFBIG|SQLITE_FULL|SQLITE_CANTOPEN|SQLITE_IOERR_(?:SHMOPEN|SHMSIZE|WRITE))$/

export function isNoRoom(error: unknown): boolean {
  const { cause } = Object(error)
  return NO_ROOM.test(codeOf(error)) || (cause !== undefined && isNoRoom(cause))
}
