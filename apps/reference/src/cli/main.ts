import { CommanderError } from 'commander'
import { messageOf } from '../app-error.js'
import { isNoRoom } from '../no-room.js'
import { createProgram } from './program.js'
import { isOutputClosed, say } from './terminal.js'

/** The system's own words for a full disk do not say what to do. */
function adviceFor(error: unknown): string {
  return Object(error).syscall && isNoRoom(error)
    ? '. Free some space, as forget and prune can, and run this again.'
    : ''
}

createProgram()
  .parseAsync()
  .catch((error: unknown) => {
    if (isOutputClosed(error)) return
    if (!(error instanceof CommanderError)) say(`verbatim: ${messageOf(error)}${adviceFor(error)}`)
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2
  })
