const TILE_BYTES = 64

/**
 * Turns a matrix of bits on its side: bit `c` of row `r` becomes bit `r` of row `c`. `rows` is a multiple of 8.
 * It moves 8 by 8 bits at a time in two words, and works in tiles so that both matrices stay in the cache.
 */
export function transpose(from: Uint8Array, rows: number, to: Uint8Array): void {
  const width = from.length / rows
  const height = rows / 8
  for (let tile = 0; tile < width; tile += TILE_BYTES) {
    const tileEnd = Math.min(width, tile + TILE_BYTES)
    for (let group = 0; group < height; group++) {
      for (let column = tile; column < tileEnd; column++) {
        let low = gather(from, group * 8 * width + column, width)
        let high = gather(from, (group * 8 + 4) * width + column, width)
        low = swapWithin(low)
        high = swapWithin(high)
        const crossing = ((low >>> 4) ^ high) & 0x0f0f0f0f
        scatter(to, column * 8 * height + group, height, low ^ (crossing << 4))
        scatter(to, (column * 8 + 4) * height + group, height, high ^ crossing)
      }
    }
  }
}

function gather(bytes: Uint8Array, at: number, step: number): number {
  return (
    (bytes[at] as number) |
    ((bytes[at + step] as number) << 8) |
    ((bytes[at + 2 * step] as number) << 16) |
    ((bytes[at + 3 * step] as number) << 24)
  )
}

function scatter(bytes: Uint8Array, at: number, step: number, word: number): void {
  bytes[at] = word
  bytes[at + step] = word >>> 8
  bytes[at + 2 * step] = word >>> 16
  bytes[at + 3 * step] = word >>> 24
}

/** Transposes each of the two 4 by 4 squares in a word. */
function swapWithin(word: number): number {
  const bits = (word ^ (word >>> 7)) & 0x00aa00aa
  const paired = word ^ bits ^ (bits << 7)
  const pairs = (paired ^ (paired >>> 14)) & 0x0000cccc
  return paired ^ pairs ^ (pairs << 14)
}
