import { basename, dirname, join } from 'node:path'
import type { LogFormat } from '../../format.js'
import { disowns } from './chain.js'
import { decode } from './decode.js'
import { leftOut } from './left-out.js'

export const native = {
  name: 'native',
  version: 1,
  copiesText: true,
  cutMarks: ['spill'],
  detect: (record) =>
    typeof record.v === 'number' && typeof record.sessionId === 'string' && typeof record.seq === 'number',
  decode,
  leftOut,
  disowns,
  namesOwner: true,
  sideFolder: (logPath) => join(dirname(logPath), basename(logPath, '.jsonl'), 'tool-results'),
} satisfies LogFormat
