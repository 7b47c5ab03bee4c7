import { confirm } from '@clack/prompts'
import { AppError } from '@verbatim/retention/errors'

/** Prompts draw on stderr, since stdout is for data. */
export const ON_STDERR = { output: process.stderr }

export function isInteractive(): boolean {
  return process.stdin.isTTY === true && process.stderr.isTTY === true
}

/** @throws {AppError} unless the person agrees, or has passed --yes. */
export async function confirmed(question: string, yes: boolean | undefined): Promise<void> {
  if (yes) return
  if (!isInteractive())
    throw new AppError('Nothing was changed. There is no terminal to ask on: add --yes to go ahead.')
  if ((await confirm({ message: question, initialValue: false, ...ON_STDERR })) !== true)
    throw new AppError('Nothing was changed.')
}
