import { writeSample } from '@verbatim/sample-logs'
import { createSessionEvidenceSource } from '@verbatim/session-evidence'
import { expect, test } from 'vitest'
import { createSessionTextEvidenceSource } from './index.js'

const long = `${'😀'.repeat(200)} hit`
const log = writeSample('pi', [
  { prompt: long },
  { think: 'hit' },
  { noise: 200_000 },
  { command: 'hit', output: 'hit' },
  { answer: 'hit' },
  { summary: 'hit' },
])
const options = { scope: log.scope, logPath: log.path }
const source = createSessionTextEvidenceSource(options)
const sourcesOf = async (search) =>
  (await source.search({ query: 'hit', ...search })).matches.map((match) => match.source)

test('finds every kind of text but reasoning, and can leave out summaries', async () => {
  expect(await sourcesOf()).toEqual([
    'user_message',
    'tool_call',
    'tool_result',
    'assistant_message',
    'derived_summary',
  ])
  expect(await source.search({ query: 'hit', excludeDerivedSummaries: true })).toMatchObject({
    matches: { length: 4 },
    excludedSummaries: 1,
  })
})

test.each(['oldest', 'newest'])('narrows to a line and a part, %s first', async (order) => {
  expect(await sourcesOf({ order, seq: 6 })).toEqual(['tool_result'])
  expect(await sourcesOf({ order, seq: 2, part: 0 })).toEqual(['user_message'])
  expect([await sourcesOf({ order, seq: 6, part: 1 }), await sourcesOf({ order, seq: 99 })]).toEqual([[], []])
})

test('counts characters in UTF-16 units and offsets in bytes, and gives a message no tool', async () => {
  const [match] = (await source.search({ query: 'hit' })).matches
  expect(match).toMatchObject({ characterOffset: 282, byteOffset: 564 })
  expect(await source.read(match)).toMatchObject({
    characterOffset: 282,
    totalChars: 404,
    totalBytes: 804,
    text: long.slice(282),
  })
  expect('toolName' in match || 'isError' in match).toBe(false)
})

test("a message's address does not work in the view of tool results", async () => {
  const [match] = (await source.search({ query: 'hit' })).matches
  await expect(createSessionEvidenceSource(options).read(match)).rejects.toMatchObject({
    code: 'invalid_address',
  })
})
