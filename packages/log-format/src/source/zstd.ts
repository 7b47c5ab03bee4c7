import { Decompress } from 'fzstd'
import xxhash from 'xxhash-wasm'
import type { ByteReader } from './log-source.js'

// fzstd expands a frame but does not check its checksum, so a damaged log would pass for exact text. This file walks
// the frames (RFC 8878, section 3.1), gives each to fzstd block by block, and checks what comes out.

const FRAME_MAGIC = 0xfd2fb528
/** With any low four bits. Such a frame holds no content, and gives its own length. */
const SKIPPABLE_MAGIC = 0x184d2a50
const BLOCK_HEADER_BYTES = 3
const CHECKSUM_BYTES = 4
/** A block of this type holds one byte, which is repeated to its size. */
const RUN_BLOCK = 1

/**
 * Gives the content of a zstd file, a block at a time. A frame's checksum is checked after its last block.
 * @throws if the file is damaged or cut short.
 */
export async function* expandZstd(compressed: ByteReader): AsyncGenerator<Uint8Array> {
  const { size } = compressed.stamp
  let offset = 0
  function take(length: number): Promise<Buffer> {
    if (offset + length > size) throw new Error('it is cut short')
    offset += length
    return compressed.read(offset - length, length)
  }
  while (offset < size) {
    const magic = await take(4)
    if (magic.readUInt32LE() === FRAME_MAGIC) yield* expandFrame(magic, take)
    else if (magic.readUInt32LE() >>> 4 === SKIPPABLE_MAGIC >>> 4) await take((await take(4)).readUInt32LE())
    else throw new Error('it holds bytes that are not zstd')
  }
}

let hashing: ReturnType<typeof xxhash> | undefined

async function* expandFrame(
  magic: Buffer,
  take: (length: number) => Promise<Buffer>,
): AsyncGenerator<Uint8Array> {
  hashing ??= xxhash()
  const hash = (await hashing).create64()
  const expanded: Uint8Array[] = []
  const frame = new Decompress((bytes) => {
    hash.update(bytes)
    expanded.push(bytes)
  })
  const descriptor = await take(1)
  const { restOfHeader, hasChecksum } = layoutOf(descriptor.readUInt8())
  frame.push(Buffer.concat([magic, descriptor, await take(restOfHeader)]))

  for (let isLast = false; !isLast; ) {
    const header = await take(BLOCK_HEADER_BYTES)
    const bits = header.readUIntLE(0, BLOCK_HEADER_BYTES)
    isLast = (bits & 1) === 1
    const body = await take(((bits >> 1) & 3) === RUN_BLOCK ? 1 : bits >> 3)
    const checksum = await take(isLast && hasChecksum ? CHECKSUM_BYTES : 0)
    frame.push(Buffer.concat([header, body, checksum]), isLast)
    if (checksum.length > 0 && checksum.readUInt32LE() !== Number(BigInt.asUintN(32, hash.digest())))
      throw new Error('its checksum is wrong, so its text is not what was written')
    yield* expanded.splice(0)
  }
}

/** What a frame's descriptor says of the bytes around its blocks. */
function layoutOf(descriptor: number): { restOfHeader: number; hasChecksum: boolean } {
  const isSingleSegment = (descriptor & 0x20) !== 0
  const windowBytes = isSingleSegment ? 0 : 1
  const dictionaryBytes = [0, 1, 2, 4][descriptor & 3] as number
  const contentSizeBytes = [isSingleSegment ? 1 : 0, 2, 4, 8][descriptor >> 6] as number
  return {
    restOfHeader: windowBytes + dictionaryBytes + contentSizeBytes,
    hasChecksum: (descriptor & 4) !== 0,
  }
}
