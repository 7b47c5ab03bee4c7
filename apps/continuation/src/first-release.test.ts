import { readFileSync } from 'node:fs'
import { connectMcp } from '@verbatim/sample-logs'
import { expect, onTestFinished, test } from 'vitest'
import { FIRST_RELEASE, homeOfFirstRelease } from './test-support/sample-homes.js'

const sessions = JSON.parse(readFileSync(`${FIRST_RELEASE}/sessions.json`, 'utf8'))

test.each(sessions)('the refs in $name by the first release read the same text', async ({ texts }) => {
  const home = homeOfFirstRelease()
  for (const [ref, text] of Object.entries(texts))
    expect((await home.run('read', ref, '--reveal')).stdout).toBe(text)
})

test.each(sessions)(
  'a model in $name by the first release reaches its source',
  async ({ sessionId, texts }) => {
    const client = await connectMcp(homeOfFirstRelease(), '--session', sessionId)
    onTestFinished(() => client.close())
    const call = async (name, args) => (await client.callTool({ name, arguments: args })).structuredContent
    for (const [ref, text] of Object.entries(texts))
      expect((await call('read_evidence', { ref })).text).toBe(
        text.replace('correct9horse7battery', '[REDACTED]'),
      )
    const { matches } = await call('search_evidence', { query: 'build line 13' })
    expect(Object.keys(texts)).toContain(matches[0].ref)
  },
)

test.each(sessions)('$name by the first release can be handed on', async ({ sessionId }) => {
  const [{ logPath }] = await homeOfFirstRelease().json('handoff', sessionId, '--to', 'pi', '--yes')
  expect(readFileSync(logPath, 'utf8')).toMatch(/Fix the .* build.*Show the settings.*Done\./s)
})
