import { LogError } from '../../errors.js'

/** Runs a call to a log's store, and turns whatever the store throws into a `LogError`. */
export async function inStore<Result>(logName: string, call: () => Promise<Result>): Promise<Result> {
  try {
    return await call()
  } catch (cause) {
    if (cause instanceof LogError) throw cause
    const { syscall, code, message = String(cause) } = Object(cause) as Partial<NodeJS.ErrnoException>
    throw new LogError(
      'write_failed',
      `${logName} could not be written (${syscall ? code : message}). Check its disk or store, then open the log again.`,
      { cause },
    )
  }
}
