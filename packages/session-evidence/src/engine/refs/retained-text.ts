import {
  type ByteReader,
  bytesReader,
  openedArguments,
  type Part,
  type PlacedPart,
} from '@verbatim/log-format'
import type { Hit } from '@verbatim/matcher'
import { findSecrets, namedSecretsIn } from '@verbatim/matcher/secrets'
import type { MaskedDigest } from '../block-index/entry.js'
import { digestOf, digestOfReader, type LargeText } from '../log/large-text.js'
import { maskedDigestOf, maskedDigestOfReader } from '../log/masked-digest.js'
import { secretsInReader } from '../log/secrets.js'
import { Ruler } from '../log/utf8.js'

/** A part's whole text, wherever it is kept: in its record, in a side file or in a spill. */
export interface RetainedText {
  readonly size: number
  readonly reader: ByteReader
  digest(): Promise<string>
  /** Undefined if it holds no credential. */
  maskedDigest(): Promise<MaskedDigest | undefined>
  /** The byte ranges of the credentials that touch a byte range, in order. It may also give some that are near. */
  secretsAt(start: number, end: number): Promise<readonly Hit[]>
}

type KnownPart = Part & Pick<PlacedPart, 'takenFrom'>

/** A part's own text is masked for its hits and again for its ref, so the result is kept while the part is. */
const secretsByPart = new WeakMap<Part, readonly Hit[]>()

/** The credentials in a part's text, or in a window of its side file or spill. */
export function secretsIn(part: KnownPart, text: string): readonly Hit[] {
  if (text !== part.text) return findSecrets(text)
  const secrets = secretsByPart.get(part) ?? findSecrets(text, knownSecretsOf(part))
  secretsByPart.set(part, secrets)
  return secrets
}

/** The credentials that only a field's name, or the text around an extra, shows to be such. */
function knownSecretsOf({ fields, arguments: args, takenFrom = '' }: KnownPart): string[] {
  const around = findSecrets(takenFrom).map(({ start, end }) => takenFrom.slice(start, end))
  return [...namedSecretsIn(fields ?? openedArguments(args)), ...around]
}

/** `large` is where the text is, if that is not in the part. */
export function retainedTextOf(part: Part, large?: LargeText): RetainedText {
  if (!large) return textInRecord(part)
  return {
    ...textInReader(large.reader),
    maskedDigest: () => large.maskedDigest(),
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
    maskedDigest: () => maskedDigestOfReader(reader),
    secretsAt: (start, end) => secretsInReader(reader, start, end),
  }
}

function textInRecord(part: Part): RetainedText {
  const bytes = Buffer.from(part.text)
  const reader = bytesReader('', bytes, '')
  const secrets = (): Hit[] => new Ruler(part.text).bytesOf(secretsIn(part, part.text))
  return {
    size: bytes.length,
    reader,
    digest: async () => digestOf(bytes),
    maskedDigest: async () => maskedDigestOf(bytes, secrets()),
    secretsAt: async () => secrets(),
  }
}
