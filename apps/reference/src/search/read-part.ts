import { type ByteReader, bytesReader } from '@verbatim/log-format'
import { CONTEXT_UNITS, secretsAt, withMasks } from '@verbatim/matcher/secrets'
import {
  type LargeText,
  type OpenLog,
  readCharacters,
  type StoredLine,
  type StoredPart,
} from '@verbatim/session-evidence/engine'
import { NotFound } from '../app-error.js'
import { namedSecretsOf } from '../masking/arguments.js'
import type { IndexedLogs } from '../sessions/indexed-logs.js'
import type { Scope, ScopedLog } from '../sessions/scope.js'
import { factsOf, type PartFacts } from './part-facts.js'
import { parseRef, shortened, textHashOf } from './refs.js'

export interface OpenPart {
  readonly facts: PartFacts

  readonly log: ScopedLog
  /** The retained bytes. */
  readonly reader: PartReader
}

/** It brings the credentials that masking could not tell from the text alone. */
export type PartReader = ByteReader & { readonly secrets: readonly string[] }

export function readerOf(part: StoredPart, large: LargeText | undefined): PartReader {
  return { ...(large?.reader ?? bytesReader('', Buffer.from(part.text), '')), secrets: namedSecretsOf(part) }
}

/** Finds the part that a ref names within a scope. If its text is not what it was, that is an error. */
export async function withPart<Result>(
  logs: IndexedLogs,
  scope: Pick<Scope, 'name' | 'logs'>,
  refText: string,
  work: (part: OpenPart) => Promise<Result>,
  allows: (part: StoredPart) => boolean = () => true,
): Promise<Result> {
  const ref = parseRef(refText)
  const holders = scope.logs.filter(({ summary }) => shortened(summary.key) === ref.logKey)

  for (const scoped of holders) {
    const done = await logs.open(
      scoped.file,
      async (log) => {
        const found = await lineAt(log, ref.seq)
        const stored = found?.line.parts[ref.part]
        const isAllowed = found && stored && found.line.offset < (scoped.end ?? Infinity) && allows(stored)
        if (!isAllowed) return undefined
        // The ref may be of the preview, made while the side file was away.
        for (const part of [stored, { ...stored, sideFile: undefined, truncated: true }]) {
          const large = await found.largeText(part)
          const reader = readerOf(part, large)
          try {
            if ((await textHashOf(part, large)) !== ref.hash) continue
            return {
              result: await work({
                facts: await factsOf(log, part, large),

                log: scoped,
                reader,
              }),
            }
          } finally {
            await reader.close()
          }
        }
        return undefined
      },
      { readsOnly: true },
    )
    if (done) return done.result
  }
  // One answer for a ref that is stale and one that is out of scope, so that it tells nothing of what is outside.
  const cause =
    holders.length === 0
      ? 'its log is gone or forgotten, or is outside them'
      : 'its text has changed since, or is outside them'
  throw new NotFound(
    `That ref cannot be read from the logs of ${scope.name}: ${cause}. Search again for a new ref.`,
  )
}

export interface LinesOfBlock {
  readonly lines: readonly StoredLine[]
  largeText(part: StoredPart): Promise<LargeText | undefined>
}

/** The block that holds a line, or the last block if the log is shorter. */
export async function blockAround(log: OpenLog, seq: number): Promise<LinesOfBlock | undefined> {
  for await (const block of log.blocks(seq)) {
    const { lines } =
      block.checksum === undefined && !block.spill
        ? log.passOver(block.at, block.length)
        : await log.load(block)
    return { lines, largeText: (part) => log.largeText(part, block.spill) }
  }
  return undefined
}

export async function lineAt(
  log: OpenLog,
  seq: number,
): Promise<(LinesOfBlock & { line: StoredLine }) | undefined> {
  const block = await blockAround(log, seq)
  const line = block?.lines.find((candidate) => candidate.seq === seq)
  return block && line && { ...block, line }
}

export interface Page {
  readonly bytes: Buffer
  readonly nextOffset: number | null
  readonly isMasked: boolean
}

/** Up to `maxBytes` of whole characters from `offset`: the retained bytes, changed only by masking. */
export async function readPage(
  reader: PartReader,
  offset: number,
  maxBytes: number,
  reveals: boolean,
): Promise<Page> {
  const { size } = reader.stamp
  const nextOffset = await endOfPage(reader, offset, maxBytes)
  const end = nextOffset ?? size
  if (reveals) return { bytes: await reader.read(offset, end - offset), nextOffset, isMasked: false }
  const base = Math.max(0, offset - CONTEXT_UNITS)
  // Credentials are ASCII, and as Latin-1 every other byte comes back as it was.
  const text = (await reader.read(base, Math.min(size, end + CONTEXT_UNITS) - base)).toString('latin1')
  const secrets = secretsAt(
    text,
    offset - base,
    end - base,
    reader.secrets.map((secret) => Buffer.from(secret).toString('latin1')),
  )
  return {
    bytes: Buffer.from(withMasks(text, offset - base, end - base, secrets), 'latin1'),
    nextOffset,
    isMasked: secrets.length > 0,
  }
}

/** Checks the offset, and finds the last start of a character within reach, without decoding all between. */
async function endOfPage(reader: ByteReader, offset: number, maxBytes: number): Promise<number | null> {
  await readCharacters(reader, offset, 0)
  const end = offset + maxBytes
  if (end >= reader.stamp.size) return null
  const back = [...(await reader.read(end - 3, 4))].reverse().findIndex((byte) => (byte & 0xc0) !== 0x80)
  return end - Math.max(0, back)
}

export async function* pagesOf(reader: PartReader, offset: number, reveals: boolean): AsyncGenerator<Page> {
  for (let at: number | null = offset; at !== null; ) {
    const page = await readPage(reader, at, 1024 * 1024, reveals)
    yield page
    at = page.nextOffset
  }
}
