import { join } from 'node:path'
import type { Command } from 'commander'
import { examples, runs, SESSION, wholeNumber, withConfirmation } from './options.js'
import { report } from './terminal.js'

const PLAN_HELP = `
A plan is JSON. --inventory lists the atoms, and gives the fingerprint, which is optional:
  { "fingerprint": "…", "keep": ["a0015"], "ranges": [
    { "startRef": "a0002", "endRef": "a0009", "topic": "…", "summary": "…" },
    { "startRef": "a0011", "endRef": "a0020", "stubs": true } ] }`

function withLanding(command: Command): Command {
  return withConfirmation(
    command.option('--no-archive', 'do not archive the source; refs then last only as long as its log'),
  )
}

export function addContinuationCommands(program: Command): void {
  const handoff = program
    .command('handoff')
    .description('go on with a session in another agent; what is left out stays one call away')
    .argument('[session]', `${SESSION} (default: pick one)`)
    .requiredOption('--to <agent>', 'the target, as `sessions` names it')
    .option('--home <dir>', "the target's home (default: the one that it uses)")
    .option('--window <tokens>', "the target's context window; 30% of it is used", wholeNumber)
  examples(withLanding(handoff), 'handoff --to codex', 'handoff 3f2a --to pi --yes')
  runs(handoff, async () => (await import('./commands/handoff.js')).handoff)

  const compact = program
    .command('compact')
    .description('write a smaller copy of a session, after a review; the original is untouched')
    .argument('<session>', SESSION)
    .option('--auto', 'turn old, large results and arguments into stubs with refs')
    .option('--goal <percent>', 'stop stubbing at this share of the present size (default: 25)', wholeNumber)
    .option('--plan <file>', 'start from this plan; - for stdin')
    .option('--inventory', 'only list the atoms that a plan can name')
    .addHelpText('after', PLAN_HELP)
  examples(withLanding(compact), 'compact 3f2a', 'compact 3f2a --auto --yes')
  runs(compact, async () => (await import('./commands/compact.js')).compact)

  const extension = program
    .command('pi-extension')
    .description('print the path of the extension that compacts a running session')
    .option('--json', 'print JSON')
    .addHelpText('after', '\nExample:\n  pi install "$(verbatim pi-extension)"')
  const path = join(__dirname, '..', 'lib', 'pi.js')
  extension.action(({ json }: { readonly json?: boolean }) => report(json, { path }, path))
}
