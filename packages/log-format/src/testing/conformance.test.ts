import { readFileSync } from 'node:fs'
import { writeSample } from '@verbatim/sample-logs'
import { describe, expect, test } from 'vitest'
import { builtInFormats, pi } from '../index.js'
import { conformanceChecks } from './index.js'

function sampleOf(agent) {
  const log = writeSample(agent, [
    { prompt: 'Why "this"?\u2028' },
    { think: 'private' },
    { say: 'Looking.' },
    { tool: 'bash', command: 'echo "a\\b"', output: 'a\\b\n' },
    { tool: 'grep', output: 'no such file', isError: true },
    { noise: 100 },
    { answer: 'Because.' },
    { summary: 'It was because.' },
    { prompt: 'And now?' },
  ])
  return {
    log: readFileSync(log.path, 'utf8'),
    sessionId: log.sessionId,
    parts: log.truth,
    turns: 2,
    isLastTurnOpen: true,
  }
}

describe.each(builtInFormats)('$name', (format) => {
  for (const { name, run } of conformanceChecks(format, sampleOf(format.name))) test(name, run)
})

let calls = 0
const withText = (change) => (record, state) => {
  const decoded = pi.decode(record, state)
  return { ...decoded, parts: decoded.parts?.map((part) => ({ ...part, text: change(part.text, state) })) }
}

const withFacts = (facts) => (record, state) => {
  const decoded = pi.decode(record, state)
  return { ...decoded, parts: decoded.parts?.map((part) => ({ ...part, ...facts })) }
}

test.each([
  ['is detected', { detect: () => false }],
  ['expected parts', { decode: withText((text) => text.trim()) }],
  ['turns', { decode: (record, state) => ({ ...pi.decode(record, state), startsTurn: false }) }],
  ['resumes', { decode: (record, state) => ({ ...pi.decode(record, state), id: `${calls++}` }) }],
  ['record alone', { decode: withText((text, state) => text + state.turn) }],
  [
    'unknown type',
    { decode: (record) => ({ parts: [{ source: 'user_message', text: String(record.text) }] }) },
  ],
  ['wrong type', { decode: (record) => ({ id: record.type.trim() }) }],
  ['optional', { decode: withText((text) => text.toUpperCase()) }],
  ['optional', { write: () => [] }],
  ['optional', { decode: withFacts({ truncated: true }) }],
  ['optional', { replaceParts: (record) => record }],
  ['optional', { liveBranch: () => [{}] }],
])('the check "%s" fails a format that breaks its rule', async (name, fault) => {
  const check = conformanceChecks({ ...pi, ...fault }, sampleOf('pi')).find((candidate) =>
    candidate.name.includes(name),
  )
  await expect(check.run()).rejects.toThrow()
})
