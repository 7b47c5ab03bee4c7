import { PART_SOURCES } from '@verbatim/log-format'
import { type Command, InvalidArgumentError } from 'commander'

export const SESSION = "an id, a unique prefix, or a log's path"

export function wholeNumber(text: string): number {
  if (/^\d{1,15}$/.test(text)) return Number(text)
  throw new InvalidArgumentError('Give a whole number.')
}

function repeated(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, text]
}

export function listed(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, ...text.split(',').map((item) => item.trim())]
}

export function sources(text: string, earlier: readonly string[] = []): string[] {
  return listed(text, earlier).map((given) => {
    const source = PART_SOURCES.find(
      (name) =>
        name === given.replace('-', '_') ||
        name
          .split('_')
          .filter((word) => word !== 'tool' && word !== 'message')
          .includes(given),
    )
    if (source) return source
    throw new InvalidArgumentError(`Use ${PART_SOURCES.join(', ')}.`)
  })
}

export function withLimit(command: Command, byDefault: number): Command {
  return command.option(
    '-m, --limit <n>',
    'stop after this many; 0 for all',
    (text) => wholeNumber(text) || Infinity,
    byDefault,
  )
}

export function withScope(command: Command): Command {
  return command
    .option('-a, --all', "every project's sessions, not only this one's")
    .option('--session <session>', "one session: its id, a unique prefix, or its log's path")
}

export function withFilters(command: Command): Command {
  return withPeriod(command.option('--agent <name>', "only this agent's sessions (repeatable)", listed))
}

export function withPeriod(command: Command): Command {
  return command
    .option('--since <time>', 'from a date (2027-01-31) or an age (3h, 2d)')
    .option('--until <time>', 'up to a date or an age')
}

export function withOutput(command: Command): Command {
  return command.option('--json', 'print JSON Lines').option('--reveal', 'do not mask credentials')
}

export function withConfirmation(command: Command): Command {
  return command
    .option('-y, --yes', 'do not ask')
    .option('-n, --dry-run', 'only show what would happen')
    .option('--json', 'print JSON')
}

/** As in ripgrep, the last of the three case options wins. */
export function withQuery(command: Command): Command {
  command
    .argument('[query...]', "a phrase, matched literally; '' matches every part")
    .option('-e, --term <term>', 'find any of these (repeatable; also for one that starts with -)', repeated)
    .option('--all-of', 'find parts that hold every term')
    .option('-i, --ignore-case', 'ignore case')
    .option('-S, --smart-case', 'ignore case unless the query has a capital')
    .option('-s, --case-sensitive', 'match case (the default)')
    .option('-w, --word', 'match whole words only')
    .option('-F, --fixed-strings', 'match literally (the default)')
    .option('--regex', 'take the terms as RE2 regular expressions')
    .option(
      '--tool <name>',
      "only this tool's calls and results: a name, or for every agent shell, read, edit, search, web, agent or mcp (repeatable)",
      listed,
    )
    .option('--errors', 'only the results of calls that failed')
  for (const [flag, mode] of [
    ['ignore-case', 'ignore'],
    ['smart-case', 'smart'],
    ['case-sensitive', 'match'],
  ]) {
    command.on(`option:${flag}`, () => command.setOptionValue('case', mode))
  }
  return command.on('option:fixed-strings', () => command.setOptionValue('regex', false))
}

export function examples(command: Command, ...lines: string[]): Command {
  return command.addHelpText('after', `\nExamples:\n${lines.map((line) => `  verbatim ${line}`).join('\n')}`)
}

/** Makes a command's result the process's exit status. Each command is loaded only when it runs. */
export function runs<Args extends unknown[]>(
  command: Command,
  load: () => Promise<(...args: Args) => Promise<number>>,
): void {
  command.action(async (...args: unknown[]) => {
    process.exitCode = await (await load())(...(args as Args))
  })
}
