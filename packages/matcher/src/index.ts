export { stripColour } from './cleaned-view.js'
export { EXCERPT_UNITS, type Excerpt, type ExcerptOptions, excerptsOf, type Resume } from './excerpts.js'
export { createMatcher, type Hit, hasHit, type Matcher } from './matcher.js'
export { createPrefilter } from './prefilter.js'
export { parseQuery, type Query, QueryError, type QueryInput, refineQuery } from './query.js'
export {
  bitsOfTag,
  mayMatch,
  type Needs,
  needsOf,
  SIGNATURE_BITS,
  SIGNATURE_BYTES,
  SignatureWriter,
} from './signature.js'
export { type CompiledQuery, compileQuery, type TextQuery } from './text-query.js'
