import { type ByteReader, bytesReader, type Part } from '@verbatim/log-format'
import type { Hit } from '@verbatim/matcher'
import { CONTEXT_UNITS, findSecrets } from '@verbatim/matcher/secrets'
import {
  digestOf,
  digestOfReader,
  hasSecretIn,
  type LargeText,
  Ruler,
  readWindow,
} from '@verbatim/session-evidence/engine'
import { namedSecretsOf } from '../masking/arguments.js'

/** A part's whole text, wherever it is kept: in its record, in a side file or in a spill. */
export interface RetainedText {
  readonly size: number
  readonly reader: ByteReader
  digest(): Promise<string>
  hasSecret(): Promise<boolean>
  /** The byte ranges of the credentials that touch a byte range, in order. It may also give some that are near. */
  secretsAt(start: number, end: number): Promise<readonly Hit[]>
}

/** A part's own text is masked for its hits and again for its ref, so the result is kept while the part is. */
const secretsByPart = new WeakMap<Part, readonly Hit[]>()

/** The credentials in a part's text, or in a window of its side file or spill. */
export function secretsIn(part: Part, text: string): readonly Hit[] {
  if (text !== part.text) return findSecrets(text)
  const secrets = secretsByPart.get(part) ?? findSecrets(text, namedSecretsOf(part))
  secretsByPart.set(part, secrets)
  return secrets
}

/** `large` is where the text is, if that is not in the part. */
export function retainedTextOf(part: Part, large?: LargeText): RetainedText {
  if (!large) return textInRecord(part)
  return {
    ...textInReader(large.reader),
    hasSecret: () => large.hasSecret(),
    async digest() {
      await large.indexAll()
      return large.entry.digest
    },
  }
}

export function textInReader(reader: ByteReader): RetainedText {
  return {
    size: reader.stamp.size,
    reader,
    digest: () => digestOfReader(reader),
    hasSecret: () => hasSecretIn(reader),
    async secretsAt(start, end) {
      const { text, offset } = await readWindow(reader, start - CONTEXT_UNITS, end + CONTEXT_UNITS)
      return inBytes(findSecrets(text), new Ruler(text, offset))
    },
  }
}

function textInRecord(part: Part): RetainedText {
  const { text } = part
  const bytes = Buffer.from(text)
  return {
    size: bytes.length,
    reader: bytesReader('', bytes, ''),
    digest: async () => digestOf(bytes),
    hasSecret: async () => secretsIn(part, text).length > 0,
    secretsAt: async () => inBytes(secretsIn(part, text), new Ruler(text)),
  }
}

function inBytes(ranges: readonly Hit[], ruler: Ruler): Hit[] {
  return ranges.map(({ start, end }) => ({ start: ruler.byteAt(start), end: ruler.byteAt(end) }))
}
