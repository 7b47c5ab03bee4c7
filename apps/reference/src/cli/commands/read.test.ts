import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { SampleHome, turn, zstdOf } from '@verbatim/sample-logs'
import { expect, test } from 'vitest'

const odd = '\ufeffneedle\r\n\0\x1b[31m🛒'

test.each([
  ['in its record', { output: odd }],
  ['in a side file', { output: odd.repeat(200_000), cut: 'side-file' }],
  ['in a record above the ceiling', { output: odd + 'é'.repeat(5_000_000) }],
])('read gives back the bytes of a text that is %s', async (_where, step) => {
  const home = new SampleHome()
  home.add('claude-code', turn(step))
  const [{ ref }] = await home.matches('needle', '--limit', '1')
  expect((await home.run('read', ref)).bytes.equals(Buffer.from(step.output))).toBe(true)
  expect((await home.json('read', ref))[0].text === step.output).toBe(true)
})

test('a ref outlives an append, a lost index, and its log being moved and compressed', async () => {
  const home = new SampleHome()
  const log = home.add('codex', turn('needle'))
  const [{ ref, excerpt }] = await home.matches('needle')
  log.append(turn('more'))
  home.write('.codex/archived_sessions/moved.jsonl.zst', zstdOf(readFileSync(log.path)))
  rmSync(log.path)
  rmSync(home.env.VERBATIM_HOME, { recursive: true })
  expect(await home.run('read', ref)).toMatchObject({ status: 0, stdout: excerpt })
  expect(await home.matches('needle')).toMatchObject([{ ref }])
})

test('a ref of version 1 is read as it was first given', async () => {
  const home = new SampleHome()
  const path = home.write(
    'log.jsonl',
    '{"type":"session","id":"s","timestamp":"2026-01-01"}\n{"type":"message","message":{"role":"user","content":"kept"}}\n',
  )
  expect((await home.run('read', 'v13qrvzxtp6olgjvtp2_0', '--log', path)).stdout).toBe('kept')
})

test('a ref whose text has changed fails, and never gives the other text', async () => {
  const home = new SampleHome()
  const log = home.add('pi', turn('pay 10'))
  const [{ ref }] = await home.matches('pay')
  writeFileSync(log.path, readFileSync(log.path, 'utf8').replace('pay 10', 'pay 99'))
  expect(await home.run('read', ref)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/changed/),
  })
  rmSync(log.path)
  expect(await home.run('read', ref)).toMatchObject({ status: 2, stderr: expect.stringMatching(/gone/) })
  expect(await home.run('read', 'nonsense')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/not a ref/),
  })
})

test('show gives a transcript, or the turn around a ref, and names the ref of what it shortens', async () => {
  const home = new SampleHome()
  const log = home.add('codex', [
    ...turn('first', { think: 'private' }),
    ...turn('second', 'line\n'.repeat(50)),
  ])
  const { stdout } = await home.run('show', log.sessionId.slice(0, 6))
  expect(stdout.match(/first|second|private|verbatim read v1/g)).toEqual([
    'first',
    'second',
    'verbatim read v1',
  ])
  const [{ ref }] = await home.matches('first')
  expect((await home.json('show', ref)).map((part) => part.source)).toEqual([
    'user_message',
    'tool_call',
    'tool_result',
    'assistant_message',
  ])
})

test('verify passes a sound log, and names damage, a broken chain and an edit that the index missed', async () => {
  const home = new SampleHome()
  const noise = { noise: 100_000 }
  const [native, pi] = [
    home.add('native', turn('pay 10')),
    home.add('pi', turn(noise, noise, 'alpha', noise, noise)),
  ]
  expect(await home.run('verify', native.path, pi.path)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/ok; native.*chain holds.*\n.*ok; pi/),
  })
  const copy = join(home.path, 'copy.jsonl')
  copyFileSync(pi.path, copy)
  writeFileSync(copy, '{"cut\n', { flag: 'a' })
  expect(await home.run('verify', copy)).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/line 10 \(at byte \d+\): damage/),
  })
  writeFileSync(native.path, readFileSync(native.path, 'utf8').replace('pay 10', 'pay 99'))
  expect(await home.json('verify', native.path)).toMatchObject([
    { kind: 'damage', seq: 5 },
    { ok: false, damage: 1 },
  ])
  writeFileSync(pi.path, readFileSync(pi.path, 'utf8').replace('alpha', 'omega'))
  expect((await home.run('verify', pi.append(turn()).path)).stdout).toMatch(/edited here/)
  expect(await home.excerpts('omega')).toEqual(['omega'])
})
