const folded = new Map<number, Uint8Array>()

/**
 * The UTF-8 bytes that stand for a character in grams. Down, up and down again joins every pair that either
 * `/iu` or `toLowerCase()` holds equal, so that one signature serves both and case-sensitive search too.
 */
export function foldedBytes(codePoint: number): Uint8Array {
  let bytes = folded.get(codePoint)
  if (!bytes) {
    const upper = String.fromCodePoint(codePoint).toLowerCase().toUpperCase()
    // One character at a time, since a sigma's lower case depends on its neighbours.
    bytes = new TextEncoder().encode([...upper].map((character) => character.toLowerCase()).join(''))
    if (codePoint < 0x20000) folded.set(codePoint, bytes)
  }
  return bytes
}
