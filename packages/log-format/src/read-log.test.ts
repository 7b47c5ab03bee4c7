import { execFileSync } from 'node:child_process'
import { mkdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { AGENTS, scratchFolder, writeSample } from '@verbatim/sample-logs'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { builtInFormats, bytesReader, claudeCode, fileSource, LogError, readHead, readLog } from './index.js'

const steps = [
  { prompt: 'one\u2028é' },
  { output: 'two {"type":"user"} \\' },
  { answer: 'three' },
  { prompt: 'four' },
  { output: 'five' },
  { answer: 'six' },
]

async function read(content) {
  const lines = []
  for await (const line of readLog({
    name: 'log',
    open: async () => bytesReader('log', Buffer.from(content), ''),
  }))
    lines.push(line)
  const parts = lines.flatMap((line) => line.parts)
  return {
    parts,
    texts: parts.map((part) => part.text),
    damaged: lines.filter((line) => line.damage).map((line) => line.seq),
  }
}

describe.each(AGENTS)('a %s log', (agent) => {
  const sample = writeSample(agent, steps)
  const clean = readFileSync(sample.path, 'utf8')
  const lines = clean.split('\n').slice(0, -1)
  const texts = sample.truth.map((part) => part.text)
  const at = sample.truth.find((part) => part.text.startsWith('two')).seq - 1
  const withLine = (...put) => `${lines.toSpliced(at, 1, ...put).join('\n')}\n`

  test.each([
    ['CRLF', clean.replaceAll('\n', '\r\n')],
    ['a BOM', `\ufeff${clean}`],
    ['blank lines', `\n${clean.replaceAll('\n', '\n \n\n')}`],
    ['no last line feed', clean.slice(0, -1)],
    ['a torn last line', clean + lines[at].slice(0, 50)],
    ['runs of NULs', withLine(`${'\0'.repeat(900)}${lines[at]}${'\0'.repeat(9000)}`) + '\0'.repeat(150_000)],
    ['two records joined', clean.replace(`${lines[at]}\n`, lines[at])],
  ])('with %s reads as a clean one, under the same key', async (_kind, content) => {
    expect(await read(content)).toMatchObject({ texts, damaged: [] })
    const keyOf = async (text) =>
      (await readHead(bytesReader('log', Buffer.from(text), ''), builtInFormats)).key
    expect(await keyOf(content)).toBe(await keyOf(clean))
  })

  test('recovers a whole record after one that was cut anywhere, and reports the line', async () => {
    for (let cut = 1; cut < lines[at].length; cut++) {
      expect(await read(withLine(lines[at].slice(0, cut) + lines[at])), `cut at ${cut}`).toMatchObject({
        texts,
        damaged: [at + 1],
      })
    }
  })

  test('gives a record that was written twice one event key', async () => {
    const { parts, damaged } = await read(withLine(lines[at], lines[at]))
    const [first, second] = parts.filter((part) => part.seq === at + 1 || part.seq === at + 2)
    expect([second.text, second.eventKey, damaged]).toEqual([first.text, first.eventKey ?? 'a key', []])
  })

  test('that is mutated at random gives well-formed text or a typed error', async () => {
    const edit = fc.tuple(
      fc.nat(clean.length),
      fc.nat(40),
      fc.oneof(fc.uint8Array({ maxLength: 4 }), fc.constantFrom(...'\n{}[]",:\\', 'null', '\\ud800')),
    )
    await fc.assert(
      fc.property(fc.array(edit, { minLength: 1, maxLength: 6 }), async (edits) => {
        const mutated = edits.reduce(
          (bytes, [start, length, put]) =>
            Buffer.concat([bytes.subarray(0, start), Buffer.from(put), bytes.subarray(start + length)]),
          Buffer.from(clean),
        )
        const outcome = await read(mutated).catch((error) => error)
        expect(outcome instanceof LogError || outcome.texts.every((text) => text.isWellFormed())).toBe(true)
      }),
      { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: 300 * Number(process.env.FUZZ_SCALE ?? 1) },
    )
  })
})

describe('a line', () => {
  const header = '{"type":"session","id":"s","timestamp":"2026-01-01"}\n'
  const prompt = (json) =>
    Buffer.concat(
      ['{"type":"message","message":{"role":"user","content":"', json, '"}}\n'].map((piece) =>
        Buffer.from(piece),
      ),
    )

  test.each([
    ['escapes from another writer', '\\u0063af\\u00e9 \\/', 'café /'],
    ['a lone surrogate', 'a\\ud83db', 'a\ufffdb'],
    ['invalid UTF-8', [0x61, 0xff, 0x62], 'a\ufffdb'],
  ])('with %s gives its text', async (_kind, json, text) => {
    expect(await read(Buffer.concat([Buffer.from(header), prompt(json)]))).toMatchObject({
      texts: [text],
      damaged: [],
    })
  })

  test.each([
    ['JSON that is no object', '[1]'],
    ['endless openings', '{"a":'.repeat(200_000)],
    [
      'arguments nested too deep',
      `{"type":"message","message":{"role":"assistant","content":[{"type":"toolCall","arguments":${'['.repeat(2000)}${']'.repeat(2000)}}]}}`,
    ],
    ['more than 64 MiB', 'x'.repeat(65 * 2 ** 20)],
  ])('of %s is reported, and the next is read', async (_kind, line) => {
    expect(await read(`${header}${line}\n${prompt('next')}`)).toMatchObject({ texts: ['next'], damaged: [2] })
  })

  test('that is lost between turns leaves what follows in no turn', async () => {
    const reply = (text) =>
      `{"type":"message","message":{"role":"assistant","content":"${text}","stopReason":"stop"}}\n`
    const { parts } = await read(`${header}${prompt('a')}${reply('b')}{"type":"mess\n${reply('c')}`)
    expect(parts.map((part) => part.turnId)).toEqual(['line-2', 'line-2', undefined])
  })
})

describe('a file', () => {
  test.each([
    ['nothing', ''],
    ['white space', '\ufeff\n'],
    ['a first record that is being written', '{"type":"sess'],
  ])('that holds %s is an empty log', async (_kind, content) => {
    expect((await read(content)).parts).toEqual([])
  })

  test('that holds only summaries gives them', async () => {
    expect((await read('{"type":"summary","summary":"VAT","leafUuid":"x"}\n')).parts).toMatchObject([
      { source: 'derived_summary', text: 'VAT' },
    ])
  })

  test('is known by a first record that is longer than a head', async () => {
    const record = { type: 'session_meta', payload: { id: 'long', instructions: 'x'.repeat(400_000) } }
    const head = await readHead(
      bytesReader('log', Buffer.from(`${JSON.stringify(record)}\n`), ''),
      builtInFormats,
    )
    expect([head.format.name, head.session.sessionId]).toEqual(['codex', 'long'])
  })

  test.each([
    ['# Notes\n', /known format/],
    ['{"name":"other"}', /known format/],
    [gzipSync('{}'), /gzip/],
    [Buffer.from('\ufeff{}', 'utf16le'), /UTF-16/],
  ])('that is no log is refused with the cause (%#)', async (content, cause) => {
    await expect(read(content)).rejects.toThrow(cause)
  })
})

test('a side file is opened by its base name only, and never through a link or as a pipe', async () => {
  const [home, outside] = [scratchFolder(), scratchFolder()]
  const folder = join(home, 's', 'tool-results')
  mkdirSync(folder, { recursive: true })
  for (const path of [join(home, 's.jsonl'), join(folder, 'out.txt'), join(outside, 'secret.txt')])
    writeFileSync(path, 'text')
  symlinkSync(join(outside, 'secret.txt'), join(folder, 'link.txt'))
  symlinkSync(home, join(outside, 'linked-home'))
  execFileSync('mkfifo', [join(folder, 'pipe.txt')])
  const opens = async (name, root = home) => {
    const reader = await fileSource(join(root, 's.jsonl')).sideFiles(claudeCode.sideFolder)?.open(name)
    await reader?.close()
    return reader !== undefined
  }
  expect([await opens('/moved/out.txt'), await opens('out.txt', join(outside, 'linked-home'))]).toEqual([
    true,
    true,
  ])
  for (const name of [join(outside, 'secret.txt'), '../../s.jsonl', '..', 'link.txt', 'pipe.txt', 'a\0b'])
    expect(await opens(name), name).toBe(false)
  renameSync(dirname(folder), join(outside, 'moved'))
  symlinkSync(join(outside, 'moved'), dirname(folder))
  expect(await opens('out.txt')).toBe(false)
})
