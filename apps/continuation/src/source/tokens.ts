const MESSAGE_TOKENS = 4

/** On the high side, so that a budget holds with any vendor's tokenizer: a token for every three bytes of UTF-8. */
export function tokensOf(text: string): number {
  return MESSAGE_TOKENS + Math.ceil(Buffer.byteLength(text) / 3)
}

export function linesIn(text: string): number {
  let lines = text === '' || text.endsWith('\n') ? 0 : 1
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) lines++
  return lines
}
