/** The disk or a quota is full, or a file may not grow. SQLite has its own codes for those, and cannot open a file with no inode left. */
const NO_ROOM = /^(?:ENOSPC|EDQUOT|EFBIG|SQLITE_FULL|SQLITE_CANTOPEN|SQLITE_IOERR_(?:SHMOPEN|SHMSIZE|WRITE))$/

export function isNoRoom(error: unknown): boolean {
  const { code, cause } = Object(error)
  return NO_ROOM.test(code) || (cause !== undefined && isNoRoom(cause))
}
