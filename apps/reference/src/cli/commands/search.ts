import { existsSync } from 'node:fs'
import type { PartSource } from '@verbatim/log-format'
import { foldersOf, type KeptScope, logSetOf, type Machine } from '@verbatim/retention/machine'
import { emptyResultText } from '@verbatim/text-evidence/display'
import { evidenceOver, resolveScope, type ScopeRequest } from '../../host/scope.js'
import { HitOutput, isInAgentShell } from '../hit-output.js'
import { type QueryOptions, queryOf } from '../query.js'
import { say } from '../terminal.js'
import { withMachine } from '../with-logs.js'

export interface SearchOptions extends ScopeRequest, QueryOptions {
  readonly agent?: readonly string[]
  readonly source?: readonly PartSource[]
  readonly limit: number
  readonly json?: boolean
}

export async function search(givenWords: readonly string[], given: SearchOptions): Promise<number> {
  const { words, log } = wordsAndLogs(givenWords, given)
  const options = { ...given, log }
  const query = queryOf(words, options)
  let output: HitOutput | undefined
  return withMachine(
    async (machine) => {
      let scope: KeptScope | undefined
      const logSet = logSetOf(machine, {}, async (logs) => {
        scope = await resolveScope(logs, options)
        return scope
      })
      const request = {
        ...query,
        agents: options.agent,
        sources: options.source,
        forModel: isInAgentShell(machine),
      }
      output = new HitOutput(machine, options)
      const { matches, scopeName, searched } = await output.printSearch(
        evidenceOver(machine, logSet),
        request,
      )
      if (matches > 0) return 0
      if (options.json || !scope) return 1
      say(emptyResultText(query.terms, scopeName, searched))
      suggest(machine, options, query.terms.join(), scope)
      return 1
    },
    async () => output?.flush(),
  )
}

/** --log takes every word after it, so in `search --log a.jsonl QUERY` it has taken the query. */
function wordsAndLogs(
  words: readonly string[],
  { term = [], log }: SearchOptions,
): { words: readonly string[]; log: readonly string[] | undefined } {
  const last = log?.at(-1)
  const hasNoQuery = words.length + term.length === 0
  if (hasNoQuery && log && log.length > 1 && last !== undefined && !existsSync(last))
    return { words: [last], log: log.slice(0, -1) }
  return { words, log }
}

/** What to try after a search that found nothing. */
function suggest(machine: Machine, options: SearchOptions, queryText: string, scope: KeptScope): void {
  const { all, log, tool, source, errors, since, until, agent } = options
  if (all && scope.logs.length === 0)
    say(
      `Logs are looked for in ${foldersOf(machine).join(', ')}. Add other folders to "homes" in ${machine.places.configFile}.`,
    )
  const tips = [
    options.case !== 'ignore' && '-i to ignore case',
    !all && !log && `--all for every project${options.session ? ', in place of --session' : ''}`,
    scope.superseded?.length && '--superseded for text that was since removed from a log',
    (tool || source || errors || since || until || agent) && 'fewer filters',
    !options.reveal && /\d/.test(queryText) && '--reveal if this is part of a credential',
    !options.regex && /\.\*|\\[dwsb]|\|/.test(queryText)
      ? '--regex if this is a pattern'
      : 'a shorter phrase',
  ]
  say(`Try ${tips.filter(Boolean).join(', or ')}.`)
}
