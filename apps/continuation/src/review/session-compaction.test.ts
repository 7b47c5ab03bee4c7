import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { fileSource, readLog } from '@verbatim/log-format'
import { Random, SampleHome, turn, writeSample } from '@verbatim/sample-logs'
import { REF_PATTERN } from '@verbatim/session-evidence/refs'
import { expect, test } from 'vitest'

const AGENTS = ['claude-code', 'codex', 'pi']

async function partsIn(logPath) {
  const all = []
  for await (const { parts, records } of readLog(fileSource(logPath)))
    if (!records[0]?.isAside) all.push(...parts)
  return all
}

test.each(AGENTS)(
  'a %s session keeps its words and pairs, and all that is stubbed is found and read back',
  async (agent) => {
    const home = new SampleHome()
    const random = new Random(9)
    const outputs = [1_000_000, 200_000, 3000].map((size) =>
      Array.from({ length: size / 25 }, () => random.hex(24)).join('\n'),
    )
    const command = `echo ${random.hex(600)}`
    const log = home.add(agent, [
      ...turn(outputs[0], { think: 'hmm' }, { command, output: 'short' }),
      ...turn(outputs[1]),
      ...turn(outputs[2]),
    ])
    const before = { bytes: readFileSync(log.path), parts: await partsIn(log.path) }
    const [landed] = await home.json('compact', log.sessionId, '--auto', '--yes', '--goal', '0')
    expect(readFileSync(log.path).equals(before.bytes)).toBe(true)
    expect(landed.originalContentChars).toBeGreaterThan(1_040_000)
    expect(landed.projectedContentChars).toBeLessThan(4500)
    expect(readFileSync(landed.logPath).length).toBeLessThan(30_000)

    const parts = await partsIn(landed.logPath)
    const shapeOf = ({ source, callId, toolName }) => [source, callId, toolName]
    expect(parts.map(shapeOf)).toEqual(before.parts.map(shapeOf))
    rmSync(log.path)
    const stubs = parts.flatMap(({ text }, at) =>
      text === before.parts[at].text ? [] : [[REF_PATTERN.exec(text)[0], before.parts[at].text]],
    )
    expect(stubs).toHaveLength(3)
    for (const [ref, text] of stubs) {
      expect((await home.run('read', ref)).stdout).toBe(text)
      const at = text.length - 24 - random.below(text.length - 100)
      expect(await home.matches('-e', text.slice(at, at + 24), '--session', landed.sessionId)).not.toEqual([])
    }
  },
)

test.each(AGENTS)(
  "a plan for %s is checked, and applies to the context since the agent's own compaction",
  async (agent) => {
    const home = new SampleHome()
    const steps = [
      { prompt: 'Early' },
      { answer: 'Forgotten' },
      { summary: 'So far' },
      ...turn({ think: 'hmm' }, { output: 'port 5433', isError: true }),
      ...turn('kept'),
    ]
    const log = writeSample(agent, steps, { cwd: home.project })
    const rows = await home.json('compact', log.path, '--inventory')
    const { ref } = rows.find(({ kind }) => kind === 'tool_exchange')
    const plan = {
      fingerprint: rows.at(-1).fingerprint,
      ranges: [{ startRef: ref, endRef: ref, summary: 'It is on 5432.' }],
    }
    const run = (changes, ...args) =>
      home.run(
        'compact',
        log.path,
        '--plan',
        home.write('plan.json', `\ufeff${JSON.stringify({ ...plan, ...changes })}\r\n`),
        ...args,
      )
    log.append(turn('later'))
    for (const [changes, cause] of [
      [{ fingerprint: '3-0123' }, 'Plan it again'],
      [{ ranges: [{ startRef: 'a0001', endRef: ref, summary: 'x' }] }, 'must stay'],
      [{ ranges: [{ startRef: ref, endRef: ref }] }, 'has no summary'],
      [{ ranges: [{ startRef: 1 }] }, 'ranges.0.startRef'],
    ])
      expect(await run(changes, '--yes')).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) })
    expect((await run({})).status).toBe(2)

    const { stdout, stderr } = await run({}, '--yes', '--json')
    const { logPath } = JSON.parse(stdout)
    expect(stderr).toContain('the number 5432 is not in the source')
    expect(logPath).toContain(join(home.path, `.${agent.split('-')[0]}`))
    const texts = (await partsIn(logPath)).map(({ text }) => text).join('|')
    expect(texts).toMatch(agent === 'codex' ? /^Early\|So far/ : /^So far/)
    expect(texts).toMatch(
      /So far\|Go on\.\|<compacted block="c0001">\nIt is on 5432\..*Errors:.*\|Done\.\|Go on\.\|run\|.*kept.*later\|Done\.$/s,
    )
    expect(readFileSync(logPath, 'utf8')).not.toMatch(/Forgotten|"encrypted_content"|"thinking"/)
  },
)

test('a session with nothing stale is left alone', async () => {
  const home = new SampleHome()
  expect(
    await home.run('compact', home.add('pi', turn('x'.repeat(9000))).path, '--auto', '--yes'),
  ).toMatchObject({ status: 1, stdout: '' })
})
