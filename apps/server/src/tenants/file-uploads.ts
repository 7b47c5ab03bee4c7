import { createHash, randomUUID } from 'node:crypto'
import { agree, type ByteReader, chunksOf } from '@verbatim/log-format'
import type { Bucket, Pinned } from './bucket.js'
import type { StoredFile } from './stored-file.js'
import { storedReader } from './stored-source.js'

/** Small enough to hold and to send again, so no upload needs parts. */
const PIECE_BYTES = 16 * 1024 * 1024
const BYTES_AT_ONCE = 4 * PIECE_BYTES
const PIECES_AT_ONCE = 16

/** Sends files' new bytes in the background. A file is in the bucket only once `flush` has resolved. */
export class FileUploads {
  addedBytes = 0
  /** Whether a piece was sent again, which may leave an object that no row names. */
  hasMended = false
  readonly #sending = new Set<Promise<void>>()
  #bytesSending = 0
  #failure: unknown

  constructor(
    private readonly bucket: Bucket,
    private readonly prefix: string,
    private readonly lostKeys: ReadonlySet<string>,
    private readonly beforeFirst: () => Promise<void>,
  ) {}

  hasLostPieces({ pieces }: StoredFile): boolean {
    return pieces.some(({ key }) => this.lostKeys.has(key))
  }

  /** What is stored, with what it has lost and all that the original has more; or how the original fails to continue it. */
  async extend(
    stored: StoredFile | undefined,
    original: ByteReader,
  ): Promise<StoredFile | 'shortened' | 'differs'> {
    const { size, version } = original.stamp
    const isDamaged = stored !== undefined && this.hasLostPieces(stored)
    if (stored?.original === version && stored.size === size && !isDamaged) return stored
    if (stored && size < stored.size) {
      // Without the lost bytes, nothing shows that the original is the start of what was stored.
      if (isDamaged) return 'differs'
      await this.flush()
      return (await agree(storedReader(this.bucket, '', stored), original)) ? 'shortened' : 'differs'
    }
    const hash = createHash('sha256')
    for await (const chunk of chunksOf(original, 0, stored?.size ?? 0)) hash.update(chunk)
    if (stored && hash.copy().digest('hex') !== stored.sha256) return 'differs'
    const pieces = await this.#mended(stored?.pieces ?? [], original)
    for (let at = stored?.size ?? 0; at < size; at += PIECE_BYTES) {
      const bytes = await original.read(at, Math.min(PIECE_BYTES, size - at))
      hash.update(bytes)
      pieces.push(await this.#send(bytes))
    }
    return { size, sha256: hash.digest('hex'), original: version, pieces }
  }

  async flush(): Promise<void> {
    await this.settle()
    if (this.#failure) throw this.#failure
  }

  /** Waits until nothing is on its way to the bucket. */
  async settle(): Promise<void> {
    await Promise.all(this.#sending)
  }

  /** A lost piece is sent again under a new key, since no key is ever written twice. */
  async #mended(pieces: readonly Pinned[], original: ByteReader): Promise<Pinned[]> {
    const mended: Pinned[] = []
    let start = 0
    for (const piece of pieces) {
      const isLost = this.lostKeys.has(piece.key)
      mended.push(isLost ? await this.#send(await original.read(start, piece.size)) : piece)
      this.hasMended ||= isLost
      start += piece.size
    }
    return mended
  }

  /** The piece gets its pin when the bucket has answered. */
  async #send(bytes: Buffer): Promise<Pinned> {
    if (this.addedBytes === 0) await this.beforeFirst()
    while (this.#sending.size >= PIECES_AT_ONCE || this.#bytesSending >= BYTES_AT_ONCE)
      await Promise.race(this.#sending)
    if (this.#failure) throw this.#failure
    const piece = { key: this.prefix + randomUUID(), size: bytes.length }
    this.addedBytes += bytes.length
    this.#bytesSending += bytes.length
    const sending = this.bucket
      .write(piece.key, bytes)
      .then((pinned) => void Object.assign(piece, pinned))
      .catch((error) => {
        this.#failure ??= error
      })
      .finally(() => {
        this.#sending.delete(sending)
        this.#bytesSending -= piece.size
      })
    this.#sending.add(sending)
    return piece
  }
}
