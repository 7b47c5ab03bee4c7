import { CommanderError } from 'commander'
import { errorText } from '../host/advice.js'
import { createProgram } from './program.js'
import { isOutputClosed, say } from './terminal.js'

createProgram()
  .parseAsync()
  .catch((error: unknown) => {
    if (isOutputClosed(error)) return
    if (!(error instanceof CommanderError)) say(`verbatim: ${errorText(error)}`)
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2
  })
