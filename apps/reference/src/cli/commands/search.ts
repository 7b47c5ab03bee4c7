import { existsSync } from 'node:fs'
import type { PartSource } from '@verbatim/log-format'
import { foldersOf, type KeptScope, type Machine } from '@verbatim/retention/machine'
import { emptyResultText } from '@verbatim/text-evidence/display'
import type { ProjectScope } from '../../host/project-scope.js'
import { evidenceFor, type ScopeRequest } from '../../host/scope.js'
import { sayStrayMatches, sayToolKinds } from '../elsewhere.js'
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
      let scope: ProjectScope | undefined
      const evidence = evidenceFor(machine, options, (found) => {
        scope = found
      })
      const request = {
        ...query,
        agents: options.agent,
        sources: options.source,
        forModel: isInAgentShell(machine),
      }
      output = new HitOutput(machine, options)
      const { matches, scopeName, searched } = await output.printSearch(evidence, request)
      if (!options.json && !options.agent) sayToolKinds(options.tool ?? [], scope?.logs ?? [])
      if (matches > 0) return 0
      if (!scope) return 1
      if (!options.json) {
        say(emptyResultText(query.terms, scopeName, searched))
        suggest(machine, options, query.terms.join(), scope)
      }
      await sayStrayMatches(machine, scope, request)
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
