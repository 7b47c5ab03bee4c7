import type { PartSource } from '@verbatim/log-format'
import { asEvidenceError, EvidenceError } from '../../errors.js'
import type { Preparable, PrepareOptions, SessionEvidenceSourceOptions } from '../../types.js'
import { IndexDamaged } from '../block-index/pages.js'
import { Budget, RECORD_ROOM_BYTES } from '../budget.js'
import { type Setting, settingOf, withLog } from './call.js'
import { readPage } from './read-page.js'
import { searchPage } from './search-page.js'
import type { SessionTextEvidenceSource } from './types.js'

/** The bounded, scoped source that each view is made of. `sources` names the kinds of part that it shows. */
export function createBoundedSource(
  options: SessionEvidenceSourceOptions,
  sources?: readonly PartSource[],
): SessionTextEvidenceSource & Preparable {
  const setting = settingOf(options, sources)
  const failAs = (tokenCode: Parameters<typeof asEvidenceError>[1]) => (error: unknown) =>
    Promise.reject(asEvidenceError(error, tokenCode))
  return {
    scope: setting.scope,
    supportsTermRefinement: true,
    search: (request = {}, signal) => searchPage(setting, request, signal).catch(failAs('invalid_cursor')),
    read: (request, signal) => readPage(setting, request, signal).catch(failAs('invalid_address')),
    prepare: (request = {}) => prepareLog(setting, request).catch(failAs('invalid_cursor')),
  }
}

async function prepareLog(setting: Setting, { onProgress, signal }: PrepareOptions): Promise<void> {
  const budget = new Budget(Infinity, signal)
  const spillOver = setting.ceiling - RECORD_ROOM_BYTES
  try {
    await withLog(setting, { budget, signal, usesIndex: true, spillOver }, async (log) => {
      await log?.prepare((indexedBytes) => onProgress?.({ indexedBytes, totalBytes: log.reader.stamp.size }))
    })
  } catch (cause) {
    if (!(cause instanceof IndexDamaged)) throw cause
    throw new EvidenceError(
      'index_lost',
      `The index did not keep a large record of ${setting.source.name}. Pass an indexDir, or an indexStore with more room.`,
      { cause },
    )
  }
}
