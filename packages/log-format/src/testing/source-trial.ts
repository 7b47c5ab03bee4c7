import assert from 'node:assert/strict'
import { createHash } from 'node:crypto'
import { LogError, type LogErrorCode } from '../errors.js'
import { native } from '../formats/native/index.js'
import type { ByteReader, LogSource, SideFiles } from '../source/log-source.js'
import type { Change, SourceFixture } from './source-fixture.js'

/** The same bytes for the same seed. They never repeat and are not UTF-8, so a shifted or decoded range shows. */
export function bytesFrom(seed: string, length: number): Buffer {
  return createHash('shake256', { outputLength: length }).update(seed).digest()
}

/** Whole JSON lines, which a store of rows can hold too. Their characters take one to four bytes. */
export function linesFrom(seed: string, count: number): Buffer {
  const lines = Array.from({ length: count }, (_, number) => {
    const hex = bytesFrom(`${seed} ${number}`, 120).toString('hex')
    const text = hex.replace(/[a-e]/g, (letter) => (letter < 'c' ? '\u20ac' : '\u{1f600}'))
    return `${JSON.stringify({ number, text })}\n`
  })
  return Buffer.from(lines.join(''))
}

/** About 300 KB. */
export const LOG = linesFrom('log', 660)
export const SIDE_NAME = 'result-1.txt'
export const SIDE_FILE = bytesFrom('side file', 150_001)

export interface SourceRule {
  readonly name: string
  /** What the fixture must offer for the rule to apply. */
  readonly needs?: readonly (Change | 'sideFiles')[]
  run(trial: Trial): Promise<void>
}

/** One check's log, and the readers that the check has opened. */
export class Trial {
  readonly #readers = new Set<ByteReader>()

  constructor(
    readonly fixture: Required<SourceFixture>,
    readonly log: { readonly source: LogSource },
  ) {}

  async open(source = this.log.source): Promise<ByteReader> {
    const reader = await source.open()
    this.#readers.add(reader)
    return reader
  }

  /** They are asked for anew each time, as each of the engine's operations does. */
  sideFiles(source = this.log.source): SideFiles | undefined {
    return source.sideFiles?.(native.sideFolder)
  }

  async openSideFile(name: string, source = this.log.source): Promise<ByteReader | undefined> {
    const reader = await this.sideFiles(source)
      ?.open(name)
      .catch((error) =>
        assert.fail(`Opening the side file "${name}" threw (${error}). Give undefined if it is absent.`),
      )
    if (reader) this.#readers.add(reader)
    return reader
  }

  async close(reader: ByteReader): Promise<void> {
    this.#readers.delete(reader)
    await reader.close()
  }

  async closeAll(): Promise<void> {
    for (const reader of this.#readers) await this.close(reader)
  }
}

/** Fails with `advice` unless the reader has the size and the bytes of `expected`. */
export async function assertHolds(reader: ByteReader, expected: Buffer, advice: string): Promise<void> {
  assert.ok(reader.stamp.size === expected.length, advice)
  const bytes = await reader.read(0, expected.length).catch((error) => assert.fail(`${advice} (${error})`))
  assert.ok(expected.equals(bytes), advice)
}

export function hasCode(error: unknown, code: LogErrorCode): boolean {
  return error instanceof LogError && error.code === code
}

/** What the call gives, or what it throws. */
export async function outcomeOf(call: () => Promise<unknown>): Promise<unknown> {
  try {
    return await call()
  } catch (error) {
    return error
  }
}

/** Checks the ranges at which a store that keeps its bytes in pieces is most likely to slip. */
export async function assertExactRanges(reader: ByteReader, content: Buffer): Promise<void> {
  const size = content.length
  const ranges = [
    { offset: 0, length: size },
    { offset: 0, length: 1 },
    { offset: size - 1, length: 1 },
    { offset: 0, length: 0 },
    { offset: size, length: 0 },
    ...[4096, 65_536, 100_000, 131_072].flatMap((edge) => [
      { offset: edge - 1, length: 2 },
      { offset: edge, length: size - edge },
      { offset: 7, length: edge - 7 },
    ]),
  ]
  for (const { offset, length } of ranges) {
    const call = `read(${offset}, ${length}) of ${size} bytes`
    const bytes = await reader
      .read(offset, length)
      .catch((error) =>
        assert.fail(`${call} threw (${error}). Serve every range within the size, empty ones too.`),
      )
    assert.ok(Buffer.isBuffer(bytes), `${call} gave no Buffer. Wrap the bytes with Buffer.from.`)
    assert.ok(
      bytes.equals(content.subarray(offset, offset + length)),
      `${call} gave ${bytes.length} bytes that are not that range. Give exactly the stored bytes, undecoded.`,
    )
  }
  assert.ok(
    hasCode(await outcomeOf(() => reader.read(size - 1, 2)), 'log_changed'),
    "A read that passes the end must throw a LogError with the code 'log_changed'. Never give fewer bytes.",
  )
}
