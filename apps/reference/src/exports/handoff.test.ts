import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { inHome, SampleHome, turn } from '@verbatim/sample-logs'
import { expect, test } from 'vitest'
import { listSessions, planHandoff, previewHandoff, readCanonicalSession } from './handoff.js'

test("the list has this project's sessions, most recently active first", async () => {
  const home = new SampleHome()
  const cwd = process.cwd()
  const older = home.add('pi', turn('x'), { cwd })
  const newer = home.add('codex', [...turn('x'), ...turn('y')], { cwd, startAt: Date.UTC(2026, 5, 1) })
  home.add('pi', turn('x'))
  await inHome(home, async () => {
    expect(await listSessions()).toMatchObject([
      { ref: { agent: 'codex', home: join(home.path, '.codex'), id: newer.sessionId }, turnCount: 2 },
      {
        filePath: older.path,
        repoPath: cwd,
        title: 'Go on.',
        startedAt: expect.stringMatching(/^2026-01-01T/),
      },
    ])
    expect(await listSessions(1)).toHaveLength(1)
  })
})

test('what was previewed lands, even if the source has grown since', async () => {
  const home = new SampleHome()
  const log = home.add('pi', turn('x'))
  await inHome(home, async () => {
    const handoff = await previewHandoff({ session: log.sessionId, to: 'codex' })
    expect(handoff.plan).toEqual(planHandoff(await readCanonicalSession(log.path), handoff.target))
    log.append([{ prompt: 'A later request' }])
    const { logPath } = await handoff.land()
    expect(logPath).toBe(handoff.logPath)
    expect(readFileSync(logPath, 'utf8')).toContain('Done.')
    expect(readFileSync(logPath, 'utf8')).not.toContain('A later request')
  })
})
