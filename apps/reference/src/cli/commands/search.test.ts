import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { text } from 'node:stream/consumers'
import { SampleHome, turn } from '@verbatim/sample-logs'
import { describe, expect, test } from 'vitest'

describe('a query', () => {
  const home = new SampleHome()
  const log = home.add('claude-code', [
    { prompt: 'Why ECONNRESET?' },
    { tool: 'Bash', command: 'git push --force', output: 'econnreset on port 8080', isError: true },
    { tool: 'Read', output: 'ECONNRESETS and cafe\u0301' },
    { tool: 'Bash', output: 'tests \x1b[31mFAIL\x1b[0m 重跑gen-itgc后' },
    { output: `first ${'.'.repeat(200_000)} last`, cut: 'side-file' },
    { answer: 'Done.' },
  ])

  test.each([
    [['ECONNRESET'], [7, 3]],
    [
      ['-i', 'ECONNRESET'],
      [7, 5, 3],
    ],
    [
      ['-S', 'econnreset'],
      [7, 5, 3],
    ],
    [
      ['-S', 'ECONNRESET'],
      [7, 3],
    ],
    [['-i', '-s', 'econnreset'], [5]],
    [
      ['-w', '-i', 'ECONNRESET'],
      [5, 3],
    ],
    [
      ['-e', '8080', '-e', '--force'],
      [5, 4],
    ],
    [['-i', 'ECONNRESET', '--tool', 'bash'], [5]],
    [['', '--errors'], [5]],
    [['ECONNRESET', '--source', 'user_message'], [3]],
    [['--all-of', 'port', 'econn'], [5]],
    [
      ['--all-of', '-e', 'first', '-e', 'last'],
      [11, 11],
    ],
    [['--all-of', 'port', 'FAIL'], []],
    [['--regex', 'port \\d{4}$'], [5]],
    [['--regex', '-i', '^\\w+s A'], [7]],
    [['--regex', '(\\.*)*x$'], []],
    [['tests FAIL'], [9]],
    [['-w', 'FAIL'], [9]],
    [['café'], [7]],
    [['重跑'], [9]],
    [['-i', 'ECONNRESET', '--since', '2026-01-01T00:00:02', '--until', '2026-01-01T00:00:04Z'], [5]],
    [['ECONNRESET', '--until', '2025-12-31'], []],
    [['ECONNRESET', '--agent', 'pi'], []],
  ])('%j finds lines %j', async (args, lines) => {
    expect((await home.matches(...args)).map((match) => match.seq)).toEqual(lines)
  })

  test('as JSON gives each match with its facts, and then a summary', async () => {
    const facts = {
      agent: 'claude-code',
      sessionId: log.sessionId,
      logPath: log.path,
      seq: 7,
      part: 0,
      source: 'tool_result',
      toolName: 'Read',
      isError: false,
      retained: 'full',
      byteOffset: 0,
    }
    expect(await home.json('search', '--log', log.path, 'ECONNRESET', '--limit', '1')).toMatchObject([
      { type: 'match', ref: expect.stringMatching(/^[a-z]\w{10,31}$/), ...facts },
      {
        type: 'summary',
        matches: 1,
        more: true,
        incomplete: false,
        openTurns: 0,
        truncatedByAgent: 0,
        unavailable: [],
      },
    ])
  })

  test('for a person says when, which tool and which ref, with no colour in a pipe', async () => {
    const { stdout, stderr, status } = await home.run('search', '--log', log.path, '--', '--force')
    expect(stdout).toMatch(
      /^2026-01-01 00:00 {2}Bash call {2}claude-code \S+ {2}v1\w+\n {4}git push --force\n\n$/,
    )
    expect([stderr, status]).toEqual(['', 0])
  })

  test('that finds nothing exits 1, and says what was searched and what to try', async () => {
    expect(await home.run('search', 'absent')).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(/searched 1 log.*\nTry -i.*--all/),
    })
  })

  test.each([
    [['x', '--log', 'missing.jsonl'], /does not exist/],
    [['x', '--log', '.'], /is a folder/],
    [['x', '--log', home.write('notes.txt', 'Notes\n')], /not a session log/],
    [[], /what to search for/],
    [['two', 'words'], /Quote a phrase/],
    [['x'.repeat(257)], /at most 256/],
    [['--regex', '(?=x)'], /RE2/],
    [['x', '--since', '2026-02-30'], /not a time/],
    [['x', '--limit', '-1'], /whole number/],
    [['x', '--source', 'tool'], /tool_result/],
    [['x', '--agent', 'other'], /claude-code/],
    [['x', '--session', 'none'], /verbatim sessions/],
    [['x', '--colour'], /unknown option/],
  ])('%j gets one line and exit status 2', async (args, cause) => {
    const { status, stdout, stderr } = await home.run('search', ...args)
    expect([status, stdout, stderr.split('\n').length]).toEqual([2, '', 2])
    expect(stderr).toMatch(cause)
  })
})

describe('hits', () => {
  test('come newest first across logs that overlap, whatever their files say', async () => {
    const home = new SampleHome()
    const gap = { say: 'Waiting.' }
    home.add('pi', turn('hit 2', gap, gap, gap, gap, 'hit 4'), { startAt: 3000 })
    home.add('claude-code', turn('hit 1', gap, gap, gap, gap, 'hit 3'), { startAt: 1000 })
    expect(await home.excerpts('hit')).toEqual(['hit 4', 'hit 3', 'hit 2', 'hit 1'])
  })

  test('are shown once for copies of an event, and counted for separate events that look alike', async () => {
    const home = new SampleHome()
    home.add('codex', turn('a\nb\nretrying', 'a\nb\nretrying'))
    const [claude, pi] = [home.add('claude-code', turn('forked')), home.add('pi', turn('forked'))]
    home.write(
      '.claude/projects/-shop/fork.jsonl',
      readFileSync(claude.path, 'utf8').replaceAll(claude.sessionId, 'fork'),
    )
    home.write(
      '.pi/agent/sessions/fork.jsonl',
      readFileSync(pi.path, 'utf8').replace(`"${pi.sessionId}"`, `"pi-fork","parentSession":"${pi.path}"`),
    )
    expect(await home.matches('retrying')).toHaveLength(2)
    expect((await home.run('search', 'retrying')).stdout).toMatch(/^[^\n]*×2\n {4}b\n {4}retrying\n\n$/)
    expect((await home.matches('forked')).map((match) => match.agent).sort()).toEqual(['claude-code', 'pi'])
    expect(await home.matches('forked', '--session', 'fork')).toMatchObject([{ sessionId: 'fork' }])
  })

  test('cannot drive a terminal', async () => {
    const home = new SampleHome()
    home.add('pi', turn({ tool: 'x\x1b[2J\ny', output: 'hit \x1b]52;c;\x07\x1bc\x9b2J\r\u202e\0' }))
    for (const args of [
      ['search', 'hit'],
      ['search', 'hit', '--json'],
    ])
      expect((await home.run(...args)).stdout.replaceAll('\n', '')).toMatch(/^[ -~]*hit[ -~]*$/)
  })

  test('stop quietly when the pipe closes', async () => {
    const home = new SampleHome()
    home.add('pi', turn(...Array.from({ length: 3000 }, (_, n) => `hit ${n} ${'x'.repeat(300)}`)))
    const child = home.start('search', 'hit', '--limit', '0')
    const [stderr, closed] = [text(child.stderr), once(child, 'close')]
    await once(child.stdout, 'data')
    child.stdout.destroy()
    expect([await stderr, (await closed)[0]]).toEqual(['', 0])
    expect(await home.matches('hit', '--limit', '0')).toHaveLength(3000)
  })

  test('have credentials masked, in titles and reads too, unless they are revealed', async () => {
    const home = new SampleHome()
    const secret = `ghp_${'a1B2'.repeat(9)}`
    const output = `${secret} ${'.'.repeat(100)} needle`
    const { sessionId } = home.add('pi', [
      { prompt: `${'.'.repeat(60)} ${secret}` },
      { output },
      { answer: 'Done.' },
    ])
    const [{ ref }] = await home.matches('needle')
    for (const args of [
      ['search', 'needle'],
      ['read', ref],
      ['read', ref, '--offset', '20'],
      ['show', sessionId],
      ['sessions'],
    ]) {
      const { stdout, stderr } = await home.run(...args)
      expect(
        [stdout.includes('a1B2'), stdout.includes('[REDACTED]'), stderr.includes('--reveal')],
        args[0],
      ).toEqual([false, true, true])
      expect((await home.run(...args, '--json')).stdout).not.toContain('a1B2')
      expect((await home.run(...args, '--reveal')).stdout).toContain('a1B2')
    }
  })
})
