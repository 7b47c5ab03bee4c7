import { existsSync } from 'node:fs'
import type { PartSource } from '@verbatim/log-format'
import { AppError } from '../../app-error.js'

import { planSearch, type SearchRequest } from '../../search/query.js'
import { Coverage, searchLogs } from '../../search/search-logs.js'
import { parseTime } from '../../search/times.js'
import { emptyResultText } from '../../search/wording.js'
import type { Logs } from '../../sessions/logs.js'
import { isInAgentShell, resolveScope, type Scope, type ScopeRequest } from '../../sessions/scope.js'
import { HitOutput } from '../hit-output.js'
import { say } from '../terminal.js'
import { withLogs } from '../with-logs.js'

export interface SearchOptions extends ScopeRequest {
  readonly term?: readonly string[]
  readonly case?: SearchRequest['case']
  readonly word?: boolean
  readonly regex?: boolean
  readonly allOf?: boolean
  readonly tool?: readonly string[]
  readonly source?: readonly PartSource[]
  readonly errors?: boolean
  readonly since?: string
  readonly until?: string
  readonly limit: number
  readonly json?: boolean
  readonly reveal?: boolean
}

export async function search(words: readonly string[], given: SearchOptions): Promise<number> {
  const options = { ...given, ...termsAndLogs(words, given) }
  let output: HitOutput | undefined
  return withLogs(
    async (context) => {
      const isForModel = isInAgentShell(context.logs)
      const plan = await planSearch(requestOf(options, isForModel))
      const scope = await resolveScope(context.logs, options)
      const coverage = new Coverage()
      output = new HitOutput({ ...options, isForModel }, plan.search.matcher, context.clearProgress)
      if (await output.printAll(searchLogs(context, scope, plan, coverage), coverage, scope.warnings))
        return 0
      if (!options.json) explainEmpty(context.logs, options, scope, coverage)
      return 1
    },
    async () => output?.flush(),
  )
}

function termsAndLogs(
  words: readonly string[],
  { term = [], log, allOf }: SearchOptions,
): Pick<SearchOptions, 'log'> & { terms: string[] } {
  const terms = [...term, ...words]
  const last = log?.at(-1)
  // --log takes every word after it, so in `search --log a.jsonl QUERY` it has taken the query.
  if (terms.length === 0 && log && log.length > 1 && last !== undefined && !existsSync(last))
    return { terms: [last], log: log.slice(0, -1) }
  if (terms.length === 0) throw new AppError('Say what to search for, as in: verbatim search ECONNRESET')
  if (!allOf && words.length > (term.length > 0 ? 0 : 1)) {
    throw new AppError(
      'Give one query. Quote a phrase, repeat -e for any of several terms, add --all-of for all of them, or name a file with --log.',
    )
  }
  const isOnePhrase = allOf && term.length === 0 && words.length === 1
  return { terms: isOnePhrase ? (terms[0] as string).trim().split(/\s+/) : terms, log }
}

function requestOf(options: SearchOptions & { terms: string[] }, isForModel: boolean): SearchRequest {
  const { terms, allOf, regex, word } = options
  return {
    terms,
    allOf,
    regex,
    word,
    case: options.case ?? 'match',
    tools: options.tool,
    sources: options.source,
    errorsOnly: options.errors,
    since: parseTime(options.since, 'since'),
    until: parseTime(options.until, 'until'),
    reveals: options.reveal,
    isForModel,
  }
}

function explainEmpty(
  logs: Logs,
  options: SearchOptions & { terms: string[] },
  scope: Scope,
  coverage: Coverage,
): void {
  say(emptyResultText(options.terms, scope.name, coverage))
  const { all, log, tool, source, errors, since, until, agent } = options
  if (all && scope.logs.length === 0)
    say(
      `Logs are looked for in ${logs.folders().join(', ')}. Add other folders to "homes" in ${logs.places.configFile}.`,
    )
  const tips = [
    options.case !== 'ignore' && '-i to ignore case',
    !all && !log && `--all for every project${options.session ? ', in place of --session' : ''}`,
    scope.superseded?.length && '--superseded for text that was since removed from a log',
    (tool || source || errors || since || until || agent) && 'fewer filters',
    !options.reveal && /\d/.test(options.terms.join()) && '--reveal if this is part of a credential',
    !options.regex && /\.\*|\\[dwsb]|\|/.test(options.terms.join())
      ? '--regex if this is a pattern'
      : 'a shorter phrase',
  ]
  say(`Try ${tips.filter(Boolean).join(', or ')}.`)
}
