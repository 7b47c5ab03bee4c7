import { type Command, Option } from 'commander'
import { examples, runs, wholeNumber, withLimit, withOutput, withPeriod, withQuery } from './options.js'

const WAKE = 'an input for this step; it also unblocks the pursuit'
const SESSION = "the agent's session: an id, a unique prefix, or a log's path"
const TURN = "the turn's id (default: the session's latest when the step is settled)"

export function addResidentCommands(resident: Command): void {
  const load = () => import('./commands/resident.js')
  const onPursuit = (name: string, description: string): Command =>
    resident.command(name).description(description).argument('<pursuit>')
  examples(resident, 'resident run nightly -- npm test', 'resident search nightly ECONNRESET')

  const run = onPursuit(
    'run',
    'run a command as one step, record its output, and exit with its status',
  ).argument('<command...>')
  run.option('--wake <text>', WAKE).option('--json', 'afterwards, print the outcome as JSON on stderr')
  examples(run, 'resident run nightly -- npm test')
  runs(run, async () => (await load()).run)

  const claim = onPursuit('claim', "start a step that an agent's turn will perform")
  claim
    .option('--session <session>', SESSION)
    .option('--turn <id>', TURN)
    .option('--wake <text>', WAKE)
    .option('--json', 'print JSON')
  examples(claim, 'resident claim triage')
  runs(claim, async () => (await load()).claim)

  const settle = onPursuit('settle', 'end the claimed step, and bind it to the turn that performed it')
  settle
    .option('--session <session>', SESSION)
    .option('--turn <id>', TURN)
    .option('--claim <id>', 'fail unless this claim is the one running')
  settle.addOption(
    new Option('--kind <kind>', 'how the step ended')
      .choices(['wait', 'blocked', 'complete'])
      .default('wait'),
  )
  settle.option('--summary <text>', 'what the step did').option('--json', 'print JSON')
  examples(settle, "resident settle triage --session 3f2a --summary 'closed 4 issues'")
  runs(settle, async () => (await load()).settle)

  const giveUp = onPursuit('give-up', 'drop a claim that will never be settled').option(
    '--json',
    'print JSON',
  )
  runs(giveUp, async () => (await load()).giveUp)

  const list = resident
    .command('list')
    .description("list this project's pursuits, or one pursuit's settled steps")
    .argument('[pursuit]')
  runs(withOutput(withLimit(list, 50)), async () => (await load()).list)

  const search = withQuery(
    onPursuit('search', 'find text in the tool results of settled steps, newest first'),
  )
  withOutput(withLimit(withPeriod(search), 20))
  examples(
    search,
    'resident search nightly ECONNRESET',
    "resident search nightly --regex 'port \\d+' --errors --since 1w",
  )
  runs(search, async () => (await load()).search)

  const read = onPursuit('read', 'print a tool result of a settled step').argument('<ref>')
  runs(
    withOutput(read.option('--offset <bytes>', 'start at this byte', wholeNumber)),
    async () => (await load()).read,
  )
}
