import { AppError } from '@verbatim/retention/errors'
import type { SearchQuery } from '@verbatim/text-evidence'

/** The options that `withQuery`, `withPeriod` and `withOutput` add to a command. */
export interface QueryOptions {
  readonly term?: readonly string[]
  readonly case?: 'match' | 'ignore' | 'smart'
  readonly word?: boolean
  readonly regex?: boolean
  readonly allOf?: boolean
  readonly tool?: readonly string[]
  readonly errors?: boolean
  readonly since?: string
  readonly until?: string
  readonly reveal?: boolean
}

export type CommandQuery = SearchQuery & { readonly terms: readonly string[] }

const CASE_SENSITIVITY = { match: true, ignore: false, smart: 'smart' } as const

/** `words` are the command's arguments. */
export function queryOf(words: readonly string[], options: QueryOptions): CommandQuery {
  const { allOf, regex, word, since, until, reveal } = options
  return {
    terms: termsOf(words, options),
    allOf,
    regex,
    word,
    caseSensitive: CASE_SENSITIVITY[options.case ?? 'match'],
    tools: options.tool,
    errorsOnly: options.errors,
    since,
    until,
    reveal,
  }
}

function termsOf(words: readonly string[], { term = [], allOf }: QueryOptions): string[] {
  const terms = [...term, ...words]
  if (terms.length === 0) throw new AppError('Say what to search for, as in: verbatim search ECONNRESET')
  if (!allOf && words.length > (term.length > 0 ? 0 : 1)) {
    throw new AppError(
      'Give one query. Quote a phrase, repeat -e for any of several terms, add --all-of for all of them, or name a file with --log.',
    )
  }
  const isOnePhrase = allOf && term.length === 0 && words.length === 1
  return isOnePhrase ? (terms[0] as string).trim().split(/\s+/) : terms
}
