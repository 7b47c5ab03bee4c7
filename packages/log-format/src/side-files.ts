import type { LogFormat, SideFile } from './format.js'
import { MAX_LINE_BYTES } from './framing/spans.js'
import { contentOf, otherBlocksIn, parseJson } from './json.js'
import { looseResult } from './loose-text.js'
import { type ByteReader, bytesReader } from './source/log-source.js'
import { reading } from './source/readers.js'

/** A format's rule for where a log's side files are, as `LogSource.sideFiles` takes it. */
export function sideFolderRuleOf(
  format: LogFormat | undefined,
): ((logPath: string, name?: string) => string) | undefined {
  const usualOf = format?.sideFolder?.bind(format)
  return (
    usualOf && ((logPath, name) => (name && format?.otherSideFolder?.(logPath, name)) || usualOf(logPath))
  )
}

/** Whether all of a side file has to be read before any of its text is known. */
export function isReadWhole({ holdsBlocks }: SideFile, file: ByteReader): boolean {
  return holdsBlocks === true && file.stamp.size <= MAX_LINE_BYTES
}

/** A reader of a side file's text, which is mostly the file itself. It takes over the closing of `file`. */
export async function textOfSideFile(sideFile: SideFile, file: ByteReader): Promise<ByteReader> {
  if (!isReadWhole(sideFile, file)) return file
  const bytes = await reading(file, () => file.read(0, file.stamp.size))
  const blocks = parseJson(new TextDecoder().decode(bytes))
  const texts = [contentOf(blocks).text, looseResult(otherBlocksIn(blocks), undefined).text].filter(Boolean)
  const text = Array.isArray(blocks) ? Buffer.from(texts.join('\n')) : bytes
  return bytesReader(file.name, text, file.stamp.version)
}
