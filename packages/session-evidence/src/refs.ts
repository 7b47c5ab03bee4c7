import { type LogHead, type LogSource, type PlacedPart, reading } from '@verbatim/log-format'
import { refOf } from './engine/refs/refs.js'
import { retainedTextOf, textInReader } from './engine/refs/retained-text.js'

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
  const sideFiles = part.sideFile && source.sideFiles?.(format.sideFolder?.bind(format))
  const sideFile = part.sideFile && (await sideFiles?.open(part.sideFile.name))
  if (!sideFile) return refOf(key, part, retainedTextOf(part))
  return reading(sideFile, (reader) => refOf(key, part, textInReader(reader)))
}
