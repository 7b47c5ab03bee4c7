import { createTokenCodec, type TokenCodec } from '@verbatim/cursor-codec'
import * as z from 'zod/mini'
import type { Spill } from '../log/parts.js'
import { count, schemaOf } from './options.js'

/** All that a read needs in order to find a part and check it, with no index. */
export interface Address {
  /** The log's size when the part was found. */
  readonly logSize: number
  readonly seq: number
  /** The line's bytes in the log. */
  readonly offset: number
  readonly length: number
  readonly part: number
  /** The hash of the line, or the spill that stands for it. */
  readonly check: string | Spill
  /** These two came from earlier records, which a read does not decode. The name is empty if it is not known. */
  readonly toolName: string
  readonly isError: boolean
  /** The side file's version, or 0 if the text was not in one. */
  readonly sideVersion: number
  /** Whether the scope was known to be closed. */
  readonly isClosed: boolean
  /** The hash in the match's ref, if it had one. It spares each page of a read a pass over the whole text. */
  readonly refHash?: string
}

// Models copy addresses, and field names would double their length. So a token holds a tuple of the fields above, in
// their order. Hosts keep addresses, so a new field goes at the end and is optional.
const tuple = () =>
  z.tuple([
    count(),
    count(),
    count(),
    count(),
    count(),
    z.union([z.string(), z.tuple([z.string(), count(), count(), count()])]),
    z.string(),
    count(),
    count(),
    count(),
    z.optional(z.string().check(z.regex(/^[0-9a-z]{8}$/))),
  ])

type Tuple = z.infer<ReturnType<typeof tuple>>

export function addressCodec(key: string | Uint8Array | undefined): TokenCodec<Address> {
  const tuples = createTokenCodec({ purpose: 'part address', version: 1, schema: schemaOf(tuple), key })
  return {
    encode: (address, context) => tuples.encode(toTuple(address), context),
    decode: (token, context) => fromTuple(tuples.decode(token, context)),
  }
}

function toTuple(address: Address): Tuple {
  const { logSize, seq, offset, length, part, check, toolName, isError, sideVersion, isClosed } = address
  const fields: Tuple = [
    logSize,
    seq,
    offset,
    length,
    part,
    typeof check === 'string' ? check : [check.manifestHash, check.size, check.skeletonLength, check.edges],
    toolName,
    Number(isError),
    sideVersion,
    Number(isClosed),
  ]
  if (address.refHash !== undefined) fields.push(address.refHash)
  return fields
}

function fromTuple(fields: Tuple): Address {
  const [logSize, seq, offset, length, part, check, toolName, isError, sideVersion, isClosed, refHash] =
    fields
  return {
    logSize,
    seq,
    offset,
    length,
    part,
    check: typeof check === 'string' ? check : spillOf(check),
    toolName,
    isError: isError === 1,
    sideVersion,
    isClosed: isClosed !== 0,
    refHash,
  }
}

function spillOf([manifestHash, size, skeletonLength, edges]: Exclude<Tuple[5], string>): Spill {
  return { manifestHash, size, skeletonLength, edges }
}
