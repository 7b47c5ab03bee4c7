import type { PartSource } from '@verbatim/log-format'
import { asEvidenceError } from '../../errors.js'
import type { Preparable, SessionEvidenceSourceOptions } from '../../types.js'
import { Budget, RECORD_ROOM_BYTES } from '../budget.js'
import { settingOf, withLog } from './call.js'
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
    prepare({ onProgress, signal } = {}) {
      const call = {
        budget: new Budget(Infinity, signal),
        signal,
        usesIndex: true,
        spillOver: setting.ceiling - RECORD_ROOM_BYTES,
      }
      return withLog(setting, call, async (log) => {
        await log?.prepare((indexedBytes) =>
          onProgress?.({ indexedBytes, totalBytes: log.reader.stamp.size }),
        )
      }).catch(failAs('invalid_cursor'))
    },
  }
}
