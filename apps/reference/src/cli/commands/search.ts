import { existsSync } from 'node:fs'
import type { PartSource } from '@verbatim/log-format'
import { AppError } from '../../app-error.js'
import { mask } from '../../masking/mask.js'
import type { Hit } from '../../search/log-search.js'
import { planSearch, type SearchRequest } from '../../search/query.js'
import { Coverage, searchLogs } from '../../search/search-logs.js'
import { parseTime } from '../../search/times.js'
import { emptyResultText } from '../../search/wording.js'
import { logFolders } from '../../sessions/discover.js'
import { callersOf, resolveScope, type Scope, type ScopeRequest } from '../../sessions/scope.js'
import { type HitPrinter, jsonPrinter, textPrinter } from '../hit-printers.js'
import { say, sayMasked, warn, writeJson } from '../terminal.js'
import { type CommandContext, withLogs } from '../with-logs.js'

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
  let printer: HitPrinter | undefined
  return withLogs(
    async (context) => {
      const request = requestOf(options, callersOf(context.logs).length > 0)
      const plan = await planSearch(request)
      const scope = await resolveScope(context.logs, options)
      const coverage = new Coverage()
      printer = options.json
        ? jsonPrinter(options.limit)
        : textPrinter(options.limit, plan.search.matcher, context.clearProgress)
      const outcome = await printAll(searchLogs(context, scope, plan, coverage), printer)
      context.clearProgress()
      await conclude(context, options, scope, coverage, outcome)
      return outcome.matches > 0 ? 0 : 1
    },
    async () => printer?.flush(),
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

function requestOf(options: SearchOptions & { terms: string[] }, isInsideAgent: boolean): SearchRequest {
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
    secrets: options.reveal ? 'reveal' : 'mask',
    skipsOwnCalls: isInsideAgent,
  }
}

interface Outcome {
  matches: number
  more: boolean
  isMasked: boolean
}

async function printAll(hits: AsyncIterable<Hit>, printer: HitPrinter): Promise<Outcome> {
  const outcome = { matches: 0, more: false, isMasked: false }
  for await (const hit of hits) {
    outcome.more = !(await printer.add(hit))
    if (outcome.more) break
    outcome.matches++
    outcome.isMasked ||= hit.match.masked === true
  }
  await printer.flush()
  return outcome
}

async function conclude(
  { logs }: CommandContext,
  options: SearchOptions & { terms: string[] },
  scope: Scope,
  coverage: Coverage,
  { matches, more, isMasked }: Outcome,
): Promise<void> {
  const { problems, openTurns, truncatedByAgent } = coverage
  if (options.json) {
    const incomplete = problems.length + openTurns + truncatedByAgent > 0
    await writeJson({
      type: 'summary',
      matches,
      more,
      incomplete,
      openTurns,
      truncatedByAgent,
      unavailable: problems.map(({ message }) => message),
    })
  }
  warn(problems, scope.warnings)
  if (isMasked) sayMasked()
  if (options.json) return
  if (more) say('There are more. Add --limit 0 for all of them.')
  if (matches > 0) return
  say(
    emptyResultText(
      options.terms.map((term) => `"${mask(term).text}"`).join(options.allOf ? ' and ' : ' or '),
      scope,
      coverage,
    ),
  )
  const { all, log, tool, source, errors, since, until, agent } = options
  if (all && scope.logs.length === 0)
    say(
      `Logs are looked for in ${logFolders(logs.config, logs.places.nativeLogs).join(', ')}. Add other folders to "homes" in ${logs.places.configFile}.`,
    )
  const tips = [
    options.case !== 'ignore' && '-i to ignore case',
    !all && !log && '--all for every project',
    (tool || source || errors || since || until || agent) && 'fewer filters',
    !options.regex && /\.\*|\\[dwsb]|\|/.test(options.terms.join())
      ? '--regex if this is a pattern'
      : 'a shorter phrase',
  ]
  say(`Try ${tips.filter(Boolean).join(', or ')}.`)
}
