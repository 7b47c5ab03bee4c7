import { type ByteReader, bytesReader, type Part } from '@verbatim/log-format'
import type { Hit } from '@verbatim/matcher'
import { findSecrets } from '@verbatim/matcher/secrets'
import type { MaskedDigest } from '../block-index/entry.js'
import { digestOf, digestOfReader, type LargeText, type Window } from '../log/large-text.js'
import { maskedDigestOf, maskedDigestOfReader } from '../log/masked-digest.js'
import { namedSecretsOf, type PartInRecord } from '../log/named-secrets.js'
import type { StoredPart } from '../log/parts.js'
import { secretsInPiece, secretsInReader, type TextInReader } from '../log/secrets.js'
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

type KnownPart = PartInRecord & Pick<StoredPart, 'namedRanges'>

/** A part's own text is masked for its hits and again for its ref, so the result is kept while the part is. */
const secretsByPart = new WeakMap<Part, readonly Hit[]>()

/** The credentials in a part's own text, or in a window of its side file or spill. */
export function secretsIn(part: KnownPart, window?: Window): readonly Hit[] {
  if (window && window.text !== part.text) return secretsInPiece(window)
  const secrets = secretsByPart.get(part) ?? secretsInOwnText(part)
  secretsByPart.set(part, secrets)
  return secrets
}

function secretsInOwnText(part: KnownPart): Hit[] {
  const { text, namedRanges } = part
  return namedRanges
    ? secretsInPiece({ text, offset: 0, namedRanges })
    : findSecrets(text, namedSecretsOf(part))
}

/** `large` is where the text is, if that is not in the part. */
export function retainedTextOf(part: Part, large?: LargeText): RetainedText {
  if (!large) return textInRecord(part)
  return {
    ...textInReader(large),
    maskedDigest: () => large.maskedDigest(),
    async digest() {
      await large.indexAll()
      return large.entry.digest
    },
  }
}

export function textInReader(text: TextInReader): RetainedText {
  const { reader } = text
  return {
    size: reader.stamp.size,
    reader,
    digest: () => digestOfReader(reader),
    maskedDigest: () => maskedDigestOfReader(text),
    secretsAt: (start, end) => secretsInReader(text, start, end),
  }
}

function textInRecord(part: Part): RetainedText {
  const bytes = Buffer.from(part.text)
  const reader = bytesReader('', bytes, '')
  const secrets = (): Hit[] => new Ruler(part.text).bytesOf(secretsIn(part))
  return {
    size: bytes.length,
    reader,
    digest: async () => digestOf(bytes),
    maskedDigest: async () => maskedDigestOf(bytes, secrets()),
    secretsAt: async () => secrets(),
  }
}
