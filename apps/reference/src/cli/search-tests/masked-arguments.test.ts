import { connectMcp, SampleHome } from '@verbatim/sample-logs'
import { expect, test } from 'vitest'

test.each([
  { user: 'marker', password: 'SEKRET pässword' },
  { marker: 'marker', vars: [{ name: 'DB_PASSWORD', value: 'SEKRETword' }] },
  { marker: 'marker', DB_PASS_PROD: 'SEKRETword' },
  { marker: 'marker', mapsKey: 'SEKRETq7Zx2Lw9Vb4k' },
  { marker: 'marker', tags: [{ ParameterKey: 'DbPassword', ParameterValue: 'SEKRETword' }] },
  { command: ['marker', 'docker', 'login', '-p', 'SEKRETword'] },
  { command: ['marker', '--password', 'SEKRET99'] },
  { marker: 'marker', apiVersion: 'v1', kind: 'Secret', data: { conn: 'SEKRETword' } },
  {
    marker: 'marker',
    manifest: { apiVersion: 'v1', stringData: { 'app.ini': 'one SEKRET\nSEKRET two' }, kind: 'Secret' },
  },
  { marker: 'marker', command: 'mysql', args: ['-uroot', '-pSEKRETword'] },
  { marker: 'marker', password: { value: 'SEKRETword' } },
  { command: 'marker; mysql -uroot -pSEKRETword shop' },
  { command: 'marker -d "{\\"password\\": \\"SEKRETword\\"}"' },
])('no interface shows the credential in a call with %j', async (input) => {
  const home = new SampleHome()
  const said = (uuid, parentUuid, type, content) =>
    `${JSON.stringify({ type, uuid, parentUuid, sessionId: 's', cwd: home.project, message: { content } })}\n`
  home.write(
    '.claude/projects/p/s.jsonl',
    said('1', null, 'user', 'Go.') +
      said('2', '1', 'assistant', [{ type: 'tool_use', id: 'c', name: 'Run', input }]) +
      said('3', '2', 'user', [{ type: 'tool_result', tool_use_id: 'c', content: 'ok' }]) +
      said('4', '3', 'user', '<task-notification>a report</task-notification>'),
  )
  const [{ ref }] = await home.matches('marker')
  const [{ logPath }] = await home.json('handoff', 's', '--to', 'pi', '--yes')
  for (const command of [
    ['search', 'marker'],
    ['read', ref],
    ['show', 's'],
    ['compact', 's', '--inventory'],
    ['show', logPath],
  ]) {
    const { stdout } = await home.run(...command, '--json')
    expect([command, stdout.includes('[REDACTED]'), stdout.includes('SEKRET')]).toEqual([
      command,
      true,
      false,
    ])
  }
  expect((await home.run('show', logPath)).stdout).not.toContain('a report')
  expect((await home.run('read', ref, '--reveal')).stdout).toContain('SEKRET')
  const client = await connectMcp(home)
  expect(
    (await client.callTool({ name: 'search_evidence', arguments: { query: 'SEKR' } })).structuredContent
      .matches,
  ).toEqual([])
  await client.close()
})
