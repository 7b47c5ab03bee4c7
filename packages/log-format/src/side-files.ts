import type { LogFormat, SideFile } from './format.js'
import { MAX_LINE_BYTES } from './framing/spans.js'
import { contentOf, isObject, otherBlocksIn, parseJson } from './json.js'
import { looseResult } from './loose-text.js'
import { type ByteReader, bytesReader } from './source/log-source.js'
import { reading } from './source/readers.js'

const BLOCK_TYPES = new Set<unknown>(['text', 'image', 'audio', 'document', 'resource', 'resource_link'])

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
  const json = parseJson(new TextDecoder().decode(bytes))
  return bytesReader(
    file.name,
    isListOfBlocks(json) ? Buffer.from(textOfBlocks(json)) : bytes,
    file.stamp.version,
  )
}

/** Any other list is a tool's own data, such as rows, and is read as it was saved. */
function isListOfBlocks(json: unknown): json is unknown[] {
  return Array.isArray(json) && json.some((item) => isObject(item) && BLOCK_TYPES.has(item.type))
}

/** A block without plain text stays JSON, since only a field's name may show that its value is a credential. */
function textOfBlocks(blocks: unknown[]): string {
  const others = looseResult(otherBlocksIn(blocks), undefined)
  const texts = [contentOf(blocks).text, others.text && JSON.stringify(others.fields, null, 2)]
  return texts.filter(Boolean).join('\n')
}
