import type { Preparable, SessionEvidenceSourceOptions } from '@verbatim/session-evidence'
import { createBoundedSource, type SessionTextEvidenceSource } from '@verbatim/session-evidence/engine'

/** Search and read over all the text of one session. It returns at once, and reads nothing until it is called. */
export function createSessionTextEvidenceSource(
  options: SessionEvidenceSourceOptions,
): SessionTextEvidenceSource & Preparable {
  return createBoundedSource(options)
}
