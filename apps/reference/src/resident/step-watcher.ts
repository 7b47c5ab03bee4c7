import { existsSync } from 'node:fs'
import { endProcessesOf } from './step-processes.js'

// A process of its own, beside each step. Only the runner holds the other end of its stdin, so stdin closes when the
// runner ends, however that happens. A runner that has finished its step has removed the mark by then.

const [markPath = ''] = process.argv.slice(2)

process.stdin.resume().on('close', () => {
  if (existsSync(markPath)) void endProcessesOf(markPath)
})
