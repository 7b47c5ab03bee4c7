import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { scratchFolder } from '@verbatim/sample-logs'
import { expect, test } from 'vitest'
import { fileSource, native, openNativeLog, readLog } from '../../index.js'

const PIXELS = Buffer.alloc(90, 'pixels').toString('base64')
const text = (words) => ({ type: 'text', text: words })
const completed = (result) => ({
  type: 'tool_completed',
  toolUseId: 'u',
  toolName: 'sh',
  isError: false,
  result,
})
const newLog = () => openNativeLog({ folder: scratchFolder(), sessionId: 's', tenantId: 't', projectId: 'p' })

async function partsOf(log) {
  await log.close()
  const parts = []
  for await (const line of readLog(fileSource(log.logPath)))
    parts.push(...(line.damage ? [line] : line.parts))
  return parts
}

/** The record's `result`, which every reader of version 1 serves as it is. */
async function stored(result) {
  const log = await newLog()
  await log.append(completed(result))
  const [part] = await partsOf(log)
  expect(JSON.parse(readFileSync(log.logPath, 'utf8').split('\n')[1]).result).toBe(part.text)
  return part.text
}

test.each([
  [
    { exitCode: 1, stderr: 'no "x" in\nC:\\tmp\n', ok: false },
    'exitCode: 1\nstderr:\nno "x" in\nC:\\tmp\nok: false',
  ],
  [
    { rows: [{ id: 1, tags: ['a', 'b\nc'] }, null] },
    'rows:\n  - id: 1\n    tags:\n      - a\n      -\nb\nc\n  - null',
  ],
  [
    { none: [], empty: {}, absent: undefined, at: new Date(0) },
    'none: []\nempty: {}\nat: 1970-01-01T00:00:00.000Z',
  ],
  [JSON.parse('{"__proto__":"kept"}'), '__proto__: kept'],
  [0, '0'],
  [false, 'false'],
  [null, 'null'],
  [[text('one\n'), text('two'), text('three')], 'one\ntwo\nthree'],
  [{ content: [text('a\tb')], isError: false }, 'a\tb'],
  [{ content: [text('3')], structuredContent: { sum: 3 } }, 'content: 3\nstructuredContent:\n  sum: 3'],
  [{ type: 'json', value: { a: 1 } }, 'a: 1'],
  [{ type: 'error-text', value: 'failed' }, 'failed'],
  [{ type: 'content', value: [text('a'), text('b')] }, 'a\nb'],
  [[text('a'), { type: 'chart', title: 'new kind' }], '- a\n- type: chart\n  title: new kind'],
  [{ ...text('a'), author: 'bot' }, 'type: text\ntext: a\nauthor: bot'],
  [[{ type: 'reasoning', text: 'private' }, text('said')], '[reasoning]\nsaid'],
])('%j is stored as text', async (result, expected) => {
  expect(await stored(result)).toBe(expected)
})

test.each([
  { type: 'image', data: PIXELS, mimeType: 'image/png' },
  { type: 'audio', data: PIXELS, mimeType: 'audio/wav' },
  { type: 'resource', resource: { uri: 'file:///a', blob: PIXELS } },
  { type: 'media', data: PIXELS, mediaType: 'image/png' },
  { type: 'file-data', data: PIXELS, mediaType: 'application/pdf' },
  { type: 'image', image: PIXELS },
  { type: 'image', source: { type: 'base64', media_type: 'image/png', data: PIXELS } },
  { type: 'input_image', image_url: `data:image/png;base64,${PIXELS}` },
  { inlineData: { mimeType: 'image/png', data: PIXELS } },
])('binary data is replaced by a mark, at any depth (%#)', async (block) => {
  const result = await stored({ steps: [{ content: [text('before'), block, text('after')] }] })
  expect(result).toMatch(/before.*\[binary\].*after/s)
  expect(result).not.toContain(PIXELS.slice(0, 8))
})

test.each([
  { type: 'image', image: 'needle' },
  { type: 'file', data: `a needle ${'in prose '.repeat(20)}` },
  { type: 'text', media_type: 'text/plain', data: 'needle' },
  { type: 'resource', resource: { uri: 'file:///a', text: 'needle' } },
  { type: 'reasoning', topic: 'needle' },
  { line: 'data:image/png;base64,AAAA is the needle' },
])('text that only looks like a binary or reasoning block is kept (%#)', async (block) => {
  expect(await stored([block])).toContain('needle')
})

test('a large result goes to a side file as its text, and a large image does not', async () => {
  const output = 'a "line"\n'.repeat(10_000)
  const log = await newLog()
  await log.append(completed({ output }))
  await log.append(completed([{ type: 'image', mimeType: 'image/png', data: PIXELS.repeat(100_000) }]))
  const [large, image] = await partsOf(log)
  const sideFile = join(native.sideFolder(log.logPath), large.sideFile.name)
  expect(readFileSync(sideFile, 'utf8')).toBe(`output:\n${output}`)
  expect(image).toMatchObject({
    text: 'type: image\nmimeType: image/png\ndata: [binary]',
    sideFile: undefined,
  })
})

test('a result is stored as it was when append was called', async () => {
  const log = await newLog()
  const result = { state: 'then' }
  const appended = log.append(completed(result))
  result.state = 'later'
  await appended
  expect(await partsOf(log)).toMatchObject([{ text: 'state: then' }])
})

const cycle = { name: 'loop' }
cycle.self = cycle
const nested = (depth) => JSON.parse('['.repeat(depth) + ']'.repeat(depth))

test.each([
  ['circular', completed(cycle)],
  ['"size" is of type BigInt', completed({ size: 1n })],
  ['"seen" is of type Map', completed({ seen: new Map([[1, 2]]) })],
  ['it is of type Promise', completed(Promise.resolve('late'))],
  ['it is of type Function', completed(() => 'text')],
  ['"mean" is NaN', completed({ mean: Number.NaN })],
  ['"stdout" is raw bytes', completed({ stdout: Buffer.from('a') })],
  ['more than 1000 deep', completed(nested(1100))],
  ['result is missing', completed(undefined)],
  ['BigInt', { type: 'tool_started', toolUseId: 'u', toolName: 'sh', input: { size: 1n } }],
])('a value that is not JSON is refused, and the log stays whole: %s', async (cause, event) => {
  const log = await newLog()
  const failure = { code: 'invalid_record', message: expect.stringContaining(cause) }
  await expect(log.append(event)).rejects.toMatchObject(failure)
  await log.append(completed('next'))
  expect(await partsOf(log)).toMatchObject([{ seq: 2, text: 'next' }])
})

test('a result may nest as deep as the limit', async () => {
  expect(await stored(nested(1000))).toBe(`${'- '.repeat(999)}[]`)
})
