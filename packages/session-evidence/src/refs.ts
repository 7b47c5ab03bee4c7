import {
  type LogHead,
  type LogSource,
  type PlacedPart,
  reading,
  sideFolderRuleOf,
  textOfSideFile,
} from '@verbatim/log-format'
import { Masked } from '@verbatim/matcher/secrets'
import { refOf } from './engine/refs/refs.js'
import { retainedTextOf, secretsIn, textInReader } from './engine/refs/retained-text.js'

export {
  isRef,
  parseRef,
  placeOfRef,
  REF_PATTERN,
  type Ref,
  shortened as logKeyInRefs,
} from './engine/refs/refs.js'

/** The ref that a search gives for a part, for a caller that has decoded the log itself. It needs no index. */
export async function refOfPart(
  source: LogSource,
  { format, key }: Pick<LogHead, 'format' | 'key'>,
  part: PlacedPart,
): Promise<string> {
  const sideFiles = part.sideFile && source.sideFiles?.(sideFolderRuleOf(format))
  const file = part.sideFile && (await sideFiles?.open(part.sideFile.name))
  if (!part.sideFile || !file) return refOf(key, part, retainedTextOf(part))
  return reading(textOfSideFile(part.sideFile, file), (reader) => refOf(key, part, textInReader({ reader })))
}

/** A part's own text, masked as a search masks it. That knows more than the text alone shows, such as its fields' names. */
export function maskedTextOf(part: PlacedPart): string {
  return new Masked(part.text, secretsIn(part)).text
}
