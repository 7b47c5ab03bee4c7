import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { SampleHome, turn, zstdOf } from '@verbatim/sample-logs'
import { describe, expect, test } from 'vitest'

const MiB = 2 ** 20
const filler = (bytes) => Array.from({ length: bytes / 50_000 }, () => ({ noise: 50_000 }))
const edit = (path, from, to) => writeFileSync(path, readFileSync(path, 'utf8').replace(from, to))
const half = Array.from({ length: 400_000 }, (_, n) => `line ${n}\n`).join('')
const LARGE = `needle\n${half}alpha\n${half}`

test.each([
  ['a flipped bit', (bytes) => bytes.fill(bytes[5 * MiB] ^ 1, 5 * MiB, 5 * MiB + 1)],
  ['its end cut off', (bytes) => bytes.subarray(0, 5 * MiB)],
])('a spill with %s is mended while it is read, and nothing is printed twice', async (_damage, damaged) => {
  const home = new SampleHome()
  const { sessionId } = home.add('pi', turn(LARGE))
  const [{ ref }] = await home.matches('needle')
  const folder = join(home.env.VERBATIM_HOME, 'index')
  for (const args of [
    ['read', ref],
    ['read', ref, '--json'],
    ['show', sessionId, '--full'],
  ]) {
    const sound = await home.run(...args)
    const spill = join(
      folder,
      readdirSync(folder).find((name) => name.endsWith('.spill')),
    )
    writeFileSync(spill, damaged(readFileSync(spill)))
    const { status, bytes } = await home.run(...args)
    expect([status, bytes.length, bytes.equals(sound.bytes)]).toEqual([0, sound.bytes.length, true])
    expect(bytes.length).toBeGreaterThan(LARGE.length - 1)
  }
})

describe('an edit in the middle of a log, with an append,', () => {
  test.each([
    ['a spilled record', [LARGE]],
    ['a spilled record of a log that is too large to check whole', [...filler(17 * MiB), LARGE]],
    ['a log of 15 MiB', [...filler(14 * MiB), 'alpha', ...filler(MiB)]],
  ])('is seen at once in %s', async (_where, steps) => {
    const home = new SampleHome()
    const log = home.add('pi', turn(...steps))
    const [{ ref }] = await home.matches('alpha')
    edit(log.path, 'alpha', 'omega')
    log.append(turn())
    expect(await home.matches('omega')).toHaveLength(1)
    expect(await home.matches('alpha')).toEqual([])
    expect(await home.run('read', ref)).toMatchObject({ status: 2, stdout: '' })

    edit(log.path, 'omega', 'gamma')
    log.append(turn())
    expect(await home.run('verify', log.path)).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/edited here/),
    })
  })

  test('is seen in a larger log when its turn comes', async () => {
    const home = new SampleHome()
    const log = home.add('pi', turn(...filler(34 * MiB), 'alpha', ...filler(MiB)))
    await home.run('index')
    edit(log.path, 'alpha', 'omega')
    const counts = []
    for (let append = 0; append < 3; append++) {
      log.append(turn())
      counts.push((await home.matches('omega')).length)
    }
    expect(counts).toEqual([0, 0, 1])
  })
})

describe('a compressed log', () => {
  /** `zstd --check` made this of the two lines of a pi session that says "pay 10". Its letters stand uncompressed. */
  const FRAME = Buffer.from(
    'KLUv/QRYbQMANAZ7InR5cGUiOiJzZXNzaW9uIiwiaWQiOiJzIiwidGltZXN0YW1wIjoiMjAyNi0wMS0wMSJ9Cm1lc3NhZ2UiLDp7InJvbGUiOiJ1c2VyIiwiY29udGVudCI6InBheSAxMCJ9fQoCAC3lFC4UFHqVhjQ=',
    'base64',
  )
  const search = async (bytes) => {
    const home = new SampleHome()
    home.write('.pi/agent/sessions/log.jsonl.zst', bytes)
    return home.json('search', 'pay', '--all')
  }
  const more = zstdOf(Buffer.from('{"type":"message","message":{"role":"user","content":"pay 20"}}\n'))
  const skippable = Buffer.from('502a4d18020000000000', 'hex')

  test('is read through all its frames', async () => {
    const rows = await search(Buffer.concat([skippable, FRAME, more]))
    expect(rows).toMatchObject([{ excerpt: 'pay 20' }, { excerpt: 'pay 10' }, { unavailable: [] }])
  })

  test.each([
    ['a changed letter', Buffer.from(FRAME.toString('latin1').replace('10', '99'), 'latin1'), /checksum/],
    [
      'a changed checksum',
      Buffer.concat([FRAME.subarray(0, -1), Buffer.from([FRAME.at(-1) ^ 1]), more]),
      /checksum/,
    ],
    ['no end', FRAME.subarray(0, -2), /end of file/],
    ['only the start of its last frame', Buffer.concat([FRAME, more.subarray(0, 2)]), /cannot be expanded/],
  ])('with %s is named, and not served', async (_damage, bytes, cause) => {
    expect(await search(bytes)).toMatchObject([
      { matches: 0, incomplete: true, unavailable: [expect.stringMatching(cause)] },
    ])
  })

  test('keeps its side files', async () => {
    const home = new SampleHome()
    const output = `${'.'.repeat(500)} needle`
    const log = home.add('claude-code', turn({ output, cut: 'side-file' }, { output, cut: 'lost' }))
    const [{ ref }] = await home.matches('needle')
    writeFileSync(`${log.path}.zst`, zstdOf(readFileSync(log.path)))
    rmSync(log.path)
    expect(await home.matches('needle')).toMatchObject([{ ref, retained: 'full' }])
    expect((await home.run('read', ref)).stdout).toBe(output)
    expect(await home.json('index', 'status')).toMatchObject([{ indexedLogs: 1 }])
  })
})
