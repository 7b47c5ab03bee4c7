import { claudeRecords as cc, SampleHome, writeRecords } from '@verbatim/sample-logs'
import { expect, test } from 'vitest'

const SECRET = 'Vk7SEKRETwörd9'
/** A record that holds this is spilled. */
const BULK = 'plain wörds\n'.repeat(700_000)
const login = { user: 'quince', password: SECRET }
const answer = { answers: { 'DB password': SECRET, Fruit: 'quince' } }
const ran = [cc.call('t1', 'Run', { command: 'make' })]

/** In each, only a name, or the text around an extra, shows that the secret is one. */
const RECORDS = {
  "a large call's first arguments": [cc.call('t1', 'Run', { ...login, body: BULK })],
  "a large call's last arguments": [cc.call('t1', 'Run', { body: BULK, ...login })],
  'a large call with very many credentials': [
    cc.call('t1', 'Run', {
      body: BULK,
      ...login,
      more: `${SECRET} and other words\n`.repeat(5000),
    }),
  ],
  'a small call in a large record': [{ ...cc.call('t1', 'Run', login), wireToolInputs: BULK }],
  'a large record of a kind that is not known': [{ type: 'new', body: BULK, ...login }],
  'an answer in a large record': [
    cc.call('t1', 'AskUserQuestion'),
    cc.result('t1', `${BULK}Answered: "DB password"="${SECRET}"`, answer),
  ],
  'a fuller copy of a result': [
    ...ran,
    cc.result('t1', `DB_PASSWORD=${SECRET}`, { stdout: `${BULK}quince\n${SECRET}` }),
  ],
}

test.each(Object.entries(RECORDS))('a credential stays masked in %s', async (_name, records) => {
  const home = new SampleHome()
  const { sessionId } = writeRecords(home, 'claude-code', [cc.user('go'), ...records, cc.reply('Done.')])
  const matches = await home.matches('quince')
  expect(matches).toMatchObject([{ excerpt: expect.stringContaining('[REDACTED]') }])
  expect(await home.matches('SEKRET')).toEqual([])

  const [{ ref }] = matches
  const { stdout: masked } = await home.run('read', ref)
  const { stdout: shown } = await home.run('show', sessionId, '--json')
  expect([masked, shown, JSON.stringify(matches)].map((text) => text.includes('SEKRET'))).toEqual([
    false,
    false,
    false,
  ])
  expect(masked.includes('quince')).toBe(true)
  expect((await home.run('read', ref, '--reveal')).stdout.includes(SECRET)).toBe(true)
})

test("a large call's ref does not depend on a credential that only its name shows", async () => {
  const refs = []
  for (const password of [SECRET, SECRET.replace('7', '8')]) {
    const home = new SampleHome()
    const call = { ...cc.call('t1', 'Run', { ...login, password, body: BULK }), timestamp: '2026-01-01' }
    writeRecords(home, 'claude-code', [cc.user('go'), call])
    refs.push((await home.matches('quince'))[0].ref)
  }
  const hashOf = (ref) => ref.slice(10, 18)
  expect(hashOf(refs[0])).toBe(hashOf(refs[1]))
})
