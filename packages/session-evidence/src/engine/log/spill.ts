import {
  type ByteReader,
  ChunkHasher,
  type DecodedLine,
  LogError,
  manifestLength,
  type PlacedPart,
  verifiedReader,
} from '@verbatim/log-format'
import type { BlockIndex } from '../block-index/block-index.js'
import { IndexDamaged } from '../block-index/pages.js'
import { namedRangesOf } from './named-secrets.js'
import type { Spill, StoredLine, StoredPart } from './parts.js'

/** The text that stays in the skeleton, in UTF-16 units. */
const SKELETON_UNITS = 32 * 1024

/** A spill is named by the hash of its bytes, and addresses hold that name, so a change to this form breaks them. */
type SkeletonPart = Omit<StoredPart, 'inSpill'> & {
  readonly inSpill?: readonly [offset: number, length: number]
}
type Skeleton = Omit<DecodedLine, 'parts' | 'mirrors'> & {
  readonly parts: readonly SkeletonPart[]
  readonly mirrors?: readonly SkeletonPart[]
}

/** Named by its content, so that preparing the log again brings old addresses back to life. */
export function spillName({ manifestHash }: Spill): string {
  return `${manifestHash.slice(0, 24)}.spill`
}

/** Keeps a record that no bounded call could read, decoded: a skeleton, the large texts, and their chunks' hashes. */
export async function writeSpill(index: BlockIndex, line: DecodedLine, edges: number): Promise<Spill> {
  const texts: Buffer[] = []
  let units = 0
  let offset = 0
  function stored(decoded: PlacedPart): SkeletonPart {
    const part = {
      ...decoded,
      arguments: undefined,
      fields: undefined,
      takenFrom: undefined,
      callSeq: undefined,
      namedRanges: namedRangesOf(decoded),
    }
    if (units + part.text.length <= SKELETON_UNITS) {
      units += part.text.length
      return part
    }
    const text = Buffer.from(part.text)
    const inSpill = [offset, text.length] as const
    texts.push(text)
    offset += text.length
    return { ...part, text: '', inSpill }
  }
  const parts = line.parts.map(stored)
  const skeleton = Buffer.from(
    JSON.stringify({ ...line, records: [], parts, mirrors: line.mirrors?.map(stored) }),
  )
  const hasher = new ChunkHasher()
  for (const piece of [skeleton, ...texts]) hasher.update(piece)
  const { manifest, manifestHash } = hasher.finish()
  const spill = { manifestHash, size: skeleton.length + offset, skeletonLength: skeleton.length, edges }
  await index.store.put(spillName(spill), Buffer.concat([skeleton, ...texts, manifest]))
  return spill
}

/** A checked reader of `length` bytes of the spill, from `start`. @throws {IndexDamaged} */
export async function openSpill(
  index: BlockIndex,
  spill: Spill,
  start: number,
  length: number,
): Promise<ByteReader> {
  const name = spillName(spill)
  const opened = await index.store.open(name)
  if (!opened) throw new IndexDamaged(name)
  const blob = index.budget.meter(opened)
  const body = { ...blob, stamp: { ...blob.stamp, size: spill.size } }
  const checked = verifiedReader(body, spill.manifestHash, () =>
    blob.read(spill.size, manifestLength(spill.size)),
  )
  return {
    ...blob,
    stamp: { size: length, identity: name, version: name },
    read: (offset, count) =>
      checked.read(start + offset, count).catch((error) => {
        throw error instanceof LogError ? new IndexDamaged(name) : error
      }),
  }
}

/**
 * A reader of a spill that, on finding damage, has the spill made again from the log and goes on. Its caller may have
 * printed what it read so far, so the damage must never reach it as something to start over for.
 * @param spillAgain Says false if the log's record has changed.
 */
export async function mendingReader(
  logName: string,
  open: () => Promise<ByteReader>,
  spillAgain: () => Promise<boolean>,
): Promise<ByteReader> {
  let reader = await open()
  async function readMended(offset: number, length: number): Promise<Buffer> {
    if (!(await spillAgain()))
      throw new LogError('log_changed', `${logName} was edited after it was indexed. Search again.`)
    const damaged = reader
    reader = await open()
    await damaged.close()
    return reader.read(offset, length)
  }
  async function read(offset: number, length: number): Promise<Buffer> {
    try {
      return await reader.read(offset, length)
    } catch (error) {
      if (!(error instanceof IndexDamaged)) throw error
    }
    return readMended(offset, length).catch((cause) => {
      if (!(cause instanceof IndexDamaged)) throw cause
      throw new LogError(
        'log_unreadable',
        `The index does not keep a large record of ${logName}. Check its disk.`,
        { cause },
      )
    })
  }
  return { ...reader, read, close: () => reader.close() }
}

export async function readSkeleton(index: BlockIndex, spill: Spill): Promise<StoredLine> {
  const reader = await openSpill(index, spill, 0, spill.skeletonLength)
  try {
    const skeleton: Skeleton = JSON.parse(String(await reader.read(0, spill.skeletonLength)))
    return { ...skeleton, parts: skeleton.parts.map(decodePart), mirrors: skeleton.mirrors?.map(decodePart) }
  } finally {
    await reader.close()
  }
}

function decodePart({ inSpill, ...part }: SkeletonPart): StoredPart {
  if (!inSpill) return part
  const [offset, length] = inSpill
  return { ...part, inSpill: { offset, length } }
}
