import { CommanderError } from 'commander'
import { messageOf } from '../app-error.js'
import { createProgram } from './program.js'
import { isOutputClosed, say } from './terminal.js'

createProgram()
  .parseAsync()
  .catch((error: unknown) => {
    if (isOutputClosed(error)) return
    if (!(error instanceof CommanderError)) say(`verbatim: ${messageOf(error)}`)
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2
  })
