import { existsSync, readdirSync } from 'node:fs'
import { Argument, Command } from 'commander'
import { findPlaces } from '../host/places.js'
import { addCatalogCommands } from './catalog-program.js'
import { addContinuationCommands } from './continuation-program.js'
import {
  examples,
  listed,
  runs,
  sources,
  wholeNumber,
  withFilters,
  withLimit,
  withOutput,
  withQuery,
  withScope,
} from './options.js'

import { addResidentCommands } from './resident-program.js'

const OTHER_LOG = "look in these logs, and not in the agents' homes"

export function createProgram(): Command {
  const program = new Command('verbatim')
    .description(
      'Search and read what your coding agents have logged.\nExit status: 0 found, 1 nothing found, 2 error.',
    )
    .version(VERBATIM_VERSION)
    .exitOverride()
    .configureOutput({
      outputError: (text, write) =>
        write(
          `verbatim: ${text
            .replace(/^error: /, '')
            .trim()
            .replaceAll('\n', ' ')} (see --help)\n`,
        ),
    })
  examples(program, 'search ECONNRESET', 'read REF', 'sessions --all')

  const search = withQuery(
    program.command('search').description("find text in this project's sessions, newest first"),
  )
  search.option(
    '--source <kind>',
    'only tool_result, tool_call, user_message, assistant_message, system_message or derived_summary (repeatable)',
    sources,
  )
  search.option('--superseded', 'also what logs held before they were rewritten, if it was archived')
  withOutput(withLimit(withFilters(withScope(search).option('--log <file...>', OTHER_LOG)), 20))
  examples(
    search,
    'search ECONNRESET',
    "search -i 'connection refused' --errors --since 2d",
    'search --all -e ENOSPC -e EDQUOT --json',
    "search --regex 'port \\d+' --log session.jsonl",
    'search -- --force',
  )
  runs(search, async () => (await import('./commands/search.js')).search)

  const read = program
    .command('read')
    .description('print the whole text that a ref names')
    .argument('<ref>', 'from search or show')
  withOutput(
    read
      .option('--offset <bytes>', "start at this byte, such as a match's byteOffset", wholeNumber)
      .option('--log <file...>', OTHER_LOG),
  )
  examples(read, 'read REF', 'read REF --reveal > build.log')
  runs(read, async () => (await import('./commands/read.js')).read)

  const sessions = program.command('sessions').description("list this project's sessions, most recent first")
  withOutput(withLimit(withFilters(withScope(sessions)), 20))
    .option('--tag <tag>', 'only those with this tag (repeatable)', listed)
    .option('--title <text>', 'only those whose title holds this')
  examples(sessions, 'sessions', 'sessions --all --since 1w')
  runs(sessions, async () => (await import('./commands/sessions.js')).sessions)

  const show = program
    .command('show')
    .description("print a session's transcript, or the turn around a ref")
    .argument('<session|ref>')
  withOutput(
    show
      .option('--full', 'do not shorten tool calls and results')
      .option('--log <file...>', `for a ref: ${OTHER_LOG}`),
  )
  examples(show, 'show 3f2a | less', 'show REF')
  runs(show, async () => (await import('./commands/show.js')).show)

  const index = program
    .command('index')
    .description('bring the index up to date now; searching does so anyway')
  index.addArgument(new Argument('[action]').choices(['status', 'rebuild']))
  withScope(index)
    .option('--log <file...>', OTHER_LOG)
    .option('--status', 'only report')
    .option('--rebuild', 'index everything again')
    .option('--json', 'print JSON')
  examples(index, 'index --all', 'index status')
  runs(index, async () => (await import('./commands/index-command.js')).index)

  const verify = program
    .command('verify')
    .description("check logs for damage, and a native log's chain; exit 1 if there is any")
  verify.argument('<file...>').option('--json', 'print JSON Lines')
  examples(verify, 'verify session.jsonl')
  runs(verify, async () => (await import('./commands/verify.js')).verify)
  const mcp = withScope(
    program.command('mcp').description("serve this project's sessions to an agent, over stdio"),
  )
  mcp
    .option('--pursuit <pursuit>', 'only the steps of this pursuit that are settled now')
    .option('--time-limit <ms>', 'answer each call within this time', wholeNumber, 20_000)
  mcp.option('--json', 'has no effect: the protocol is JSON')
  examples(mcp, 'mcp', 'mcp --all')
  runs(mcp, async () => (await import('./commands/mcp.js')).mcp)

  const serve = program
    .command('serve')
    .description("serve this project's sessions over HTTP: a web viewer, an API and MCP")
  withScope(serve)
    .option('--port <n>', 'default: any free one', wholeNumber)
    .option('--json', 'print {url, token} once it is ready')
    .optionsGroup("As one of many replicas, for tenants' sessions (see docs/deploying.md):")
    .option('--bucket <url>', 's3://BUCKET/PREFIX; VERBATIM_CATALOG names the PostgreSQL catalog')
    .option('--host <address>', 'the address to listen on', '127.0.0.1')
    .option('--jwks-url <url>', "the keys that sign callers' tokens; or set VERBATIM_JWT_SECRET")
    .option('--issuer <iss>', 'accept only tokens from this issuer')
    .option('--audience <aud>', 'accept only tokens for this audience')
    .option('--rate <n>', 'requests a minute, for each tenant', wholeNumber, 600)
    .option('--concurrency <n>', 'requests at once, for each tenant', wholeNumber, 16)
  examples(serve, 'serve', 'serve --all --port 4000')
  runs(serve, async () => (await import('./commands/serve.js')).serve)

  addResidentCommands(
    program.command('resident').description('run an agent or a job in steps, and consult the settled ones'),
  )
  addContinuationCommands(program)
  addCatalogCommands(program)
  return program.hook('preAction', async () => {
    const { erasing } = findPlaces()
    if (existsSync(erasing) && readdirSync(erasing).length > 0)
      await (await import('./commands/forget.js')).finishKilledErasures()
  })
}
