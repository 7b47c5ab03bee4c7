import {
  type ByteReader,
  bytesReader,
  decodeLine,
  edgesOf,
  initialState,
  numberedParts,
} from '@verbatim/log-format'
import { EvidenceError } from '../../errors.js'
import type { SessionEvidenceReadOptions } from '../../types.js'
import { IndexDamaged } from '../block-index/pages.js'
import { BudgetExhausted, MAX_READ_BYTES, RECORD_ROOM_BYTES } from '../budget.js'
import { changeBetween } from '../change.js'
import type { OpenLog } from '../log/open-log.js'
import { hashOfLine, retainedOf, type Spill, type StoredLine } from '../log/parts.js'
import { readSkeleton } from '../log/spill.js'
import { readCharacters } from '../log/utf8.js'
import { refWithHash } from '../refs/refs.js'
import type { Address } from './address-codec.js'
import { factsOf, sideVersionOf } from './addresses.js'
import { appendedTo, budgetFor, refuseIfOpen, rewritten, type Setting, withLog } from './call.js'
import { parseOptions, readOptions } from './options.js'
import { refIfAffordable } from './page-refs.js'
import { probeTurnState } from './turn-state.js'
import type { SessionTextEvidenceReadResult } from './types.js'

const PAGE_BYTES = 32 * 1024

/** One bounded page of a part's text. It needs no index: the address says where the record is. */
export async function readPage(
  setting: Setting,
  input: SessionEvidenceReadOptions,
  signal: AbortSignal | undefined,
): Promise<SessionTextEvidenceReadResult> {
  const { byteOffset = 0, maxReadBytes } = parseOptions(readOptions, input)
  const { scope } = setting
  const address = setting.addresses.decode(input.address, scope)
  const budget = budgetFor(setting, maxReadBytes, signal)
  try {
    const page = await withLog(setting, { budget, signal, usesIndex: false }, (log) =>
      readPart(setting, log, address, byteOffset),
    )
    return { scope, ...page, scannedBytes: budget.spent }
  } catch (error) {
    if (error instanceof IndexDamaged) {
      throw new EvidenceError(
        'text_unavailable',
        'This record is too large to read without its spill, which is gone. Have the host call prepare() again.',
      )
    }
    if (!(error instanceof BudgetExhausted)) throw error
    const requiredBytes = Math.min(MAX_READ_BYTES, Math.max(address.length, budget.limit) + RECORD_ROOM_BYTES)
    throw new EvidenceError(
      'budget_too_small',
      `Reading this record takes a maxReadBytes of ${requiredBytes}. Raise it, or have the host call prepare() and search again.`,
      { requiredBytes },
    )
  }
}

async function readPart(
  setting: Setting,
  log: OpenLog | undefined,
  address: Address,
  byteOffset: number,
): Promise<Omit<SessionTextEvidenceReadResult, 'scope' | 'scannedBytes'>> {
  const { logSize, toolName, isError, sideVersion, refHash } = address
  if (!log) throw rewritten(setting)
  // An address holds no version of the log: the check of its own record stands in for one.
  const change = changeBetween({ size: logSize, version: 0 }, { size: log.reader.stamp.size, version: 0 })
  if (change === 'rewritten') throw rewritten(setting)
  const { line, spill } = await addressedLine(setting, log, address)
  if (change === 'grown' && setting.consistency !== 'live') throw appendedTo(setting)
  if (!address.isClosed && setting.consistency === 'closed')
    refuseIfOpen(setting, await probeTurnState(log, setting.scope.turnId, log.index.budget.left / 4))

  const part = numberedParts(line)[address.part]
  if (!part || (setting.sources && !setting.sources.includes(part.source))) {
    throw new EvidenceError(
      'invalid_address',
      'The address is not of a part that this source shows. Use one from its own search.',
    )
  }
  // An address of a preview stays one, even if the side file has come back since.
  const large = await log.texts.of(sideVersion ? part : { ...part, sideFile: undefined }, { spill })
  const reader: ByteReader = large?.reader ?? bytesReader('', Buffer.from(part.text), '')
  try {
    if (sideVersionOf(large) !== sideVersion) {
      throw new EvidenceError(
        'log_changed',
        `The side file of line ${part.seq} has changed or is gone. Search again.`,
      )
    }
    const { text, nextByteOffset } = await readCharacters(reader, byteOffset, PAGE_BYTES)
    const ref = refHash ? refWithHash(log.head.key, part, refHash) : await refIfAffordable(log, part, large)
    return {
      ...(ref && { ref }),
      ...factsOf({ ...part, toolName, isError }),
      retained: retainedOf(part, large),
      text,
      byteOffset,
      nextByteOffset,
      totalBytes: reader.stamp.size,
      ...(!large && {
        characterOffset: String(await reader.read(0, byteOffset)).length,
        totalChars: part.text.length,
      }),
    }
  } finally {
    await reader.close()
  }
}

async function addressedLine(
  setting: Setting,
  log: OpenLog,
  address: Address,
): Promise<{ line: StoredLine; spill?: Spill }> {
  const { seq, offset, length, check } = address
  if (typeof check === 'string') {
    const bytes = await log.reader.read(offset, length)
    if (hashOfLine(bytes) !== check) throw rewritten(setting)
    return { line: decodeLine(log.head.format, { seq, offset, bytes, isFinished: true }, initialState()) }
  }
  if (check.edges !== (await edgesOf(log.reader, length, offset))) throw rewritten(setting)
  return { line: await readSkeleton(log.index, check), spill: check }
}
