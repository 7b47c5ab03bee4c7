// Sifts a log that has no index. Its format's marks lead to the lines that name side files or hold previews.
import {
  type ByteReader,
  type DecodedLine,
  decodeLine,
  initialState,
  type LogFormat,
  linesOf,
  reading,
  type SideFile,
  textOfSideFile,
} from '@verbatim/log-format'
import { branchOf, ESCAPED_ASCII, Sieve } from '@verbatim/matcher'
import { isRunning } from '../block-index/entry.js'
import { MARGIN_BYTES } from '../log/large-text.js'
import { decodedAlone, linesPassing, type Sifter } from '../scan/sifter.js'
import type { Finding } from './pieces.js'
import { SPARE_BYTES, type SpareBuffer } from './spare-buffer.js'

const END_BYTES = 16 * 1024

interface Sifting {
  readonly reader: ByteReader
  readonly format: LogFormat
  readonly sifter: Sifter
  readonly spare: SpareBuffer
  openSideFile(name: string): Promise<ByteReader | undefined>
}

const marksByFormat = new WeakMap<LogFormat, Sieve>()

/** Sifts the lines that start in a range of a log, and the side files that they name. */
export async function siftUnindexed(
  sifting: Sifting,
  range: { readonly offset: number; readonly bytes: number },
): Promise<Finding> {
  const { reader, format, sifter, spare } = sifting
  const marks = marksByFormat.getOrInsertComputed(
    format,
    ({ cutMarks = [] }) => new Sieve(cutMarks.map((mark) => branchOf(mark))),
  )
  const named = new Map<string, { sideFile: SideFile; isSpare: boolean }>()
  let previews = 0
  for await (const { bytes } of spare.linesOf(reader, range.offset, range.offset + range.bytes)) {
    if (!bytes) return { needsScan: true }
    const disguises = sifter.disguisesIn(bytes, ESCAPED_ASCII)
    if (sifter.mayHoldInLines(format, bytes, undefined, disguises)) return { needsScan: true }
    // A format does not see its marks through colour codes either.
    for (const line of linesPassing([marks], bytes, undefined, disguises & ESCAPED_ASCII)) {
      for (const { sideFile, truncated, wholeSeq } of decodedAlone(format, line).parts) {
        if (sideFile) named.set(sideFile.name, { sideFile, isSpare: wholeSeq !== undefined })
        else if (truncated && wholeSeq === undefined) previews++
      }
    }
  }
  for (const { sideFile, isSpare } of named.values()) {
    const file = await sifting.openSideFile(sideFile.name)
    if (!file && !isSpare) previews++
    if (file && (await reading(textOfSideFile(sideFile, file), (text) => mayHoldInText(sifting, text))))
      return { needsScan: true }
  }
  return { needsScan: false, previews }
}

async function mayHoldInText({ sifter, spare }: Sifting, text: ByteReader): Promise<boolean> {
  const { size } = text.stamp
  for (let offset = 0; ; offset += SPARE_BYTES - 2 * MARGIN_BYTES) {
    if (sifter.mayHoldInText(await spare.read(text, offset, Math.min(SPARE_BYTES, size - offset))))
      return true
    if (offset + SPARE_BYTES >= size) return false
  }
}

/** What the lines at a log's two ends tell of it. A turn counts as open unless they show that it has ended. */
export async function endsOfLog(
  reader: ByteReader,
  format: LogFormat,
): Promise<{ isTurnOpen: boolean; firstAt?: number; lastAt?: number }> {
  const length = Math.min(END_BYTES, reader.stamp.size)
  const tailOffset = reader.stamp.size - length
  const tail = linesOf(await reader.read(tailOffset, length)).slice(tailOffset > 0 ? 1 : 0)
  const state = initialState()
  const lastAt = tail.flatMap((line) => timesOf(decodeLine(format, line, state))).at(-1)
  const head = linesOf(await reader.read(0, length)).values()
  const firstAt = head.flatMap(({ bytes }) => timesOf(decodedAlone(format, bytes))).next().value
  return { isTurnOpen: tailOffset > 0 ? state.turn !== 'ended' : isRunning(state), firstAt, lastAt }
}

function timesOf({ records }: DecodedLine): number[] {
  return records.flatMap(({ recordedAt }) => recordedAt ?? [])
}
