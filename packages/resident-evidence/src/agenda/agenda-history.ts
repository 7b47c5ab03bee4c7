import { createMatcher, excerptsOf, parseQuery } from '@verbatim/matcher'
import { MAX_READ_BYTES } from '@verbatim/session-evidence'
import * as z from 'zod/mini'
import { checked, parseOptions, ResidentError } from '../errors.js'
import type { ResidentHistoryMatch, ResidentHistoryScope, ResidentHistorySource } from '../history.js'
import { whole } from '../schemas.js'
import type { SettleEvent } from './revision.js'
import { OutOfBudget, RevisionReader } from './revision-reader.js'
import type { RevisionStore } from './revision-store.js'

const PAGE_UNITS = 8192
const MAX_UNAVAILABLE = 256
const maxReadBytes = z.optional(whole(1, MAX_READ_BYTES))
const searchOptions = z.object(
  { cursor: z.optional(whole(0)), limit: z.optional(whole(1, 100)), maxReadBytes },
  'an object',
)
const readOptions = z.object(
  { revision: whole(1), part: whole(0), offset: z.optional(whole(0)), maxReadBytes },
  'an object',
)

export function agendaHistory(store: RevisionStore, scope: ResidentHistoryScope): ResidentHistorySource {
  const { pursuitId, throughRevision } = scope
  return {
    scope: Object.freeze({ ...scope }),

    async search(input = {}, signal) {
      const {
        cursor = throughRevision,
        limit = 8,
        maxReadBytes = MAX_READ_BYTES,
      } = parseOptions(searchOptions, input)
      const matcher = createMatcher(checked(() => parseQuery({ query: input.query })))
      const reader = new RevisionReader(store, scope, maxReadBytes, signal)
      const matches: ResidentHistoryMatch[] = []
      let at = Math.min(cursor, throughRevision)
      signal?.throwIfAborted()
      try {
        while (at > 0 && matches.length < limit && reader.unavailableRevisions.length < MAX_UNAVAILABLE) {
          const { settlement, next } = await reader.stepDown(at, pursuitId)
          const parts = settlement ? partsOf(settlement, at).slice(0, matcher.isBrowse ? 1 : undefined) : []
          const found = parts.flatMap(({ text, ...facts }) => {
            const excerpt = excerptsOf(matcher, text).next().value
            return excerpt ? { ...facts, excerpt: text.slice(excerpt.start, excerpt.end) } : []
          })
          // A cursor cannot point inside a revision, so one settlement's matches stay on one page.
          if (matches.length > 0 && matches.length + found.length > limit) break
          matches.push(...found)
          at = next
        }
      } catch (error) {
        if (!(error instanceof OutOfBudget)) throw error
      }
      return {
        matches,
        nextCursor: at > 0 ? at : null,
        ...reader.receipt,
        incomplete: at > 0 || reader.unavailableRevisions.length > 0,
      }
    },

    async read(input, signal) {
      const { revision, part, offset = 0, maxReadBytes = MAX_READ_BYTES } = parseOptions(readOptions, input)
      const reader = new RevisionReader(store, scope, maxReadBytes, signal)
      signal?.throwIfAborted()
      const settlement =
        revision > throughRevision
          ? undefined
          : await reader.settlement(revision, pursuitId).catch((error) => {
              if (!(error instanceof OutOfBudget)) throw error
              reader.unavailableRevisions.push(revision)
            })
      const found = settlement ? partsOf(settlement, revision)[part] : undefined
      return { entry: found ? { ...found, ...pageOf(found.text, offset) } : null, ...reader.receipt }
    },
  }
}

function partsOf(
  { claimId, step, kind, summary, wakes }: SettleEvent,
  revision: number,
): (Omit<ResidentHistoryMatch, 'excerpt'> & { text: string })[] {
  return [summary, ...wakes].map((text, part) => ({
    revision,
    claimId,
    step,
    kind,
    part,
    source: part === 0 ? 'summary' : 'wake',
    text,
  }))
}

function pageOf(
  text: string,
  offset: number,
): { text: string; offset: number; totalChars: number; nextOffset: number | null } {
  const splitsPair = (at: number): boolean => (text.codePointAt(at - 1) ?? 0) > 0xffff
  if (offset > text.length || splitsPair(offset)) {
    throw new ResidentError(
      'invalid_options',
      `offset must be the start of a character, up to ${text.length}.`,
    )
  }
  const end = offset + PAGE_UNITS - Number(splitsPair(offset + PAGE_UNITS))
  return {
    text: text.slice(offset, end),
    offset,
    totalChars: text.length,
    nextOffset: end < text.length ? end : null,
  }
}
