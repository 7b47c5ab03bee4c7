import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { scratchFolder } from '@verbatim/sample-logs'
import { expect, test } from 'vitest'
import { claudeCode, codex, decodeLine, initialState, linesOf, pi } from './index.js'

function liveTexts(format, json) {
  const state = initialState()
  const lines = linesOf(Buffer.from(json.map((record) => `${JSON.stringify(record)}\n`).join('')))
  const records = lines.flatMap((line) => decodeLine(format, line, state).records)
  return format
    .liveBranch(records)
    .flatMap(({ parts = [] }) => parts.map(({ text }) => text))
    .join(' ')
}

const claude = (uuid, parentUuid, type, content = uuid, more = {}) => ({
  uuid,
  parentUuid,
  type,
  message: { content },
  ...more,
})
const call = (id, parent) =>
  claude(id, parent, 'assistant', [{ type: 'tool_use', id, name: 'Bash', input: { id } }])
const result = (id) =>
  claude(`${id}!`, id, 'user', [{ type: 'tool_result', tool_use_id: id, content: `${id}!` }])

test.each([
  [
    'an abandoned prompt',
    [
      claude('a', null, 'user'),
      claude('b', 'a', 'assistant'),
      claude('x', 'b', 'user'),
      call('y', 'x'),
      result('y'),
      claude('c', 'b', 'user'),
    ],
    'a b c',
  ],
  [
    'parallel calls',
    [
      claude('a', null, 'user'),
      call('b', 'a'),
      call('c', 'b'),
      result('c'),
      result('b'),
      claude('d', 'b!', 'assistant'),
    ],
    'a b c c! b! d',
  ],
  [
    'progress between parallel calls',
    [
      claude('a', null, 'user'),
      call('b', 'a'),
      claude('p', 'b', 'progress'),
      call('c', 'p'),
      result('b'),
      result('c'),
      claude('d', 'b!', 'assistant'),
    ],
    'a b c b! c! d',
  ],
  [
    'text that the agent adds to a parallel result',
    [
      claude('a', null, 'user'),
      call('b', 'a'),
      call('c', 'b'),
      result('b'),
      result('c'),
      claude('skill', 'c!', 'user', 'skill', { isMeta: true }),
      claude('d', 'b!', 'assistant'),
    ],
    'a b c b! c! skill d',
  ],
  [
    'a reply that was abandoned in the middle of its turn',
    [
      claude('a', null, 'user'),
      call('b', 'a'),
      result('b'),
      call('x', 'b!'),
      result('x'),
      claude('c', 'b!', 'user'),
    ],
    'a b b! c',
  ],
  [
    'a call id that every turn uses',
    ['1', '2'].flatMap((turn) => [
      claude(`a${turn}`, turn === '1' ? null : 'e1', 'user'),
      { ...call('b', `a${turn}`), uuid: `b${turn}` },
      { ...call('c', `b${turn}`), uuid: `c${turn}` },
      { ...result('b'), uuid: `b${turn}!`, parentUuid: `b${turn}` },
      { ...result('c'), uuid: `c${turn}!`, parentUuid: `c${turn}` },
      claude(`e${turn}`, turn === '1' ? 'b1!' : 'c2!', 'assistant'),
    ]),
    'a1 b c b! c! e1 a2 b c b! c! e2',
  ],
  [
    "a lost record after a sub-agent's",
    [
      claude('a', null, 'user'),
      claude('x', null, 'user', 'x', { isSidechain: true }),
      claude('c', 'lost', 'user'),
    ],
    'a c',
  ],
  [
    'a compaction that names a later record as its parent',
    [
      claude('a', null, 'user'),
      { uuid: 'k', parentUuid: null, logicalParentUuid: 'b', type: 'system', subtype: 'compact_boundary' },
      claude('b', 'k', 'user'),
    ],
    'a b',
  ],
  ['a lost record', [claude('a', null, 'user'), claude('c', 'lost', 'user')], 'a c'],
  [
    'records written again',
    [claude('a', null, 'user'), claude('b', 'a', 'assistant'), claude('a', null, 'user')],
    'a b',
  ],
  [
    'an id that is used again',
    [
      claude('a', null, 'user'),
      claude('b', 'a', 'assistant'),
      claude('a', 'b', 'user'),
      claude('c', 'a', 'assistant'),
    ],
    'a b a c',
  ],
  ['a cycle', [claude('a', 'b', 'user'), claude('b', 'a', 'assistant')], 'a b'],
  [
    'a sub-agent in the same file',
    [
      claude('a', null, 'user'),
      claude('b', 'a', 'assistant'),
      claude('x', null, 'user', 'x', { isSidechain: true }),
    ],
    'a b',
  ],
  [
    'a compaction',
    [
      claude('a', null, 'user'),
      { uuid: 'k', parentUuid: null, type: 'system', subtype: 'compact_boundary' },
      claude('b', 'k', 'user'),
    ],
    'a b',
  ],
])("Claude Code's live branch, with %s", (_name, json, texts) => {
  expect(liveTexts(claudeCode, json)).toBe(texts)
})

test("pi's live branch ends at its last entry, and its first format is one branch", () => {
  const entry = (id, parentId) => ({
    type: 'message',
    id,
    parentId,
    message: { role: 'user', content: id ?? 'old' },
  })
  expect(liveTexts(pi, [entry('a', null), entry('x', 'a'), { type: 'label', id: 'l', parentId: 'a' }])).toBe(
    'a',
  )
  expect(liveTexts(pi, [entry(), entry()])).toBe('old old')
})

test("Codex's live branch leaves out the turns that were rolled back", () => {
  const prompt = (text) => ({
    type: 'response_item',
    payload: { type: 'message', role: 'user', content: [{ type: 'input_text', text }] },
  })
  const back = { type: 'event_msg', payload: { type: 'thread_rolled_back', num_turns: 2 } }
  expect(liveTexts(codex, [prompt('a'), prompt('x'), prompt('y'), back, prompt('b')])).toBe('a b')
})

test.each([
  [undefined, 'openai'],
  ['\ufeffmodel_provider = "azure"\r\n[profiles.x]\r\nmodel_provider = "other"', 'azure'],
  ['profile = "x"\n[profiles.x]\nmodel_provider = "other"', undefined],
  ['notes = """\n[draft]\nprofile = "x"\n"""\nmodel_provider = "azure"', 'azure'],
  ['pairs = [\n  ["a", 9007199254740993],\n]\n"model_provider" = "az\\u0075re"', 'azure'],
  ['# model_provider = "azure"', 'openai'],
  ['model_provider = "azure', undefined],
])('a new Codex session names the provider that its home uses: %j', (config, provider) => {
  const home = join(scratchFolder(), 'codex')
  mkdirSync(home)
  if (config) writeFileSync(join(home, 'config.toml'), config)
  expect(codex.write({ sessionId: 's', cwd: '/', home, startedAt: 1 }, [])[0].payload.model_provider).toBe(
    provider,
  )
})
