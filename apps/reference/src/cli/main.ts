#!/usr/bin/env node
import { CommanderError } from 'commander'
import { messageOf } from '../app-error.js'
import { createProgram } from './program.js'
import { OutputClosed, say } from './terminal.js'

createProgram()
  .parseAsync()
  .catch((error: unknown) => {
    if (error instanceof OutputClosed) return
    if (!(error instanceof CommanderError)) say(`verbatim: ${messageOf(error)}`)
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2
  })
