export { type Branch, branchOf } from './branches.js'
export { stripColour } from './cleaned-view.js'
export { EXCERPT_UNITS, type Excerpt, type ExcerptOptions, excerptsOf, type Resume } from './excerpts.js'
export { createMatcher, type Hit, hasHit, type Matcher } from './matcher.js'
export { createPrefilter } from './prefilter.js'
export { parseQuery, type Query, QueryError, type QueryInput, refineQuery } from './query.js'
export { type Disguises, disguisesIn, ESCAPED_ASCII } from './sieve/disguises.js'
export { ALL_BRANCHES, type BranchSet, bitOfBranch, Sieve } from './sieve/sieve.js'
export {
  bitsOfTag,
  mayMatch,
  type Needs,
  needsOf,
  needsOfBranches,
  SHORT_SIGNATURE_BITS,
  SIGNATURE_BITS,
  SIGNATURE_BYTES,
  SignatureWriter,
  shortSignatureOf,
} from './signature.js'
export { type CompiledQuery, compileQuery, type TextQuery } from './text-query.js'
