/** Every character beyond ASCII that has a case is in these ranges. Symbols and CJK are not, and cost nothing. */
const MAYBE_CASED =
  /(?:[\xb5-\u1fff\u2126-\u2184\u24b6-\u24e9\u2c00-\u2d2d\ua640-\ua7ff\uab53-\uabbf\ufb00-\ufb17\uff21-\uff5a]|[\ud801\ud803\ud806\ud81b\ud83a][\udc00-\udfff]){1,256}/g

/**
 * Folds case beyond ASCII. Down, up and down again joins every pair that either `/iu` or `toLowerCase()` holds
 * equal, so that one signature serves both, and case-sensitive search too. A final sigma is made an ordinary
 * one, so that no character's fold depends on its neighbours.
 */
export function foldBeyondAscii(text: string): string {
  return text.replace(MAYBE_CASED, (run) =>
    run.toLowerCase().toUpperCase().toLowerCase().replaceAll('\u03c2', '\u03c3'),
  )
}
