import type { Command } from 'commander'
import { examples, listed, runs, SESSION, withConfirmation, withLimit } from './options.js'

export function addCatalogCommands(program: Command): void {
  const tag = program
    .command('tag')
    .description("set a session's title and tags")
    .argument('<session>', SESSION)
    .argument('[tag...]', 'tags to add')
    .option('--title <title>', "'' goes back to the log's own")
    .option('--add <tag>', 'add this tag (repeatable)', listed)
    .option('--remove <tag>', 'remove this tag (repeatable)', listed)
    .option('--json', 'print JSON')
  examples(tag, "tag 3f2a billing urgent --title 'Retry storm'", 'sessions --tag billing')
  runs(tag, async () => (await import('./commands/catalog.js')).tag)

  const archive = program
    .command('archive')
    .description("keep a copy of this project's logs that outlives the agents' own")
    .argument('[session]', SESSION)
    .option('-a, --all', "every project's logs")
    .option(
      '--to <url>',
      'upload to s3://BUCKET/PREFIX instead; VERBATIM_CATALOG names the PostgreSQL catalog',
    )
    .option('--tenant <id>', 'with --to: whose they are')
    .option('--project <id>', 'with --to: their project')
    .option('--verify', 'only check every copy against its hashes; exit 1 if one is damaged')
    .option('--drop-superseded', 'then delete the copies of what logs held before they were rewritten')
    .option('-y, --yes', 'with --drop-superseded: do not ask')
    .option('--drop-home <folder>', 'only stop looking in a home that was archived from or written to')
    .option('--json', 'print JSON')
  examples(archive, 'archive --all', 'archive 3f2a')
  runs(archive, async () => (await import('./commands/archive.js')).archive)

  const erasing = (command: Command): Command =>
    withConfirmation(
      command
        .option('--delete-log', "delete the agent's own log too")
        .option('--tenant <id>', "among this tenant's uploaded sessions, and not this machine's")
        .option('--project <id>', 'with --tenant: in this project'),
    )
  const forget = program
    .command('forget')
    .description('erase all that Verbatim holds of a session, and stop finding it')
    .argument('<session>', SESSION)
    .option('--undo', 'let a forgotten session be found again')
  examples(erasing(forget), 'forget 3f2a --dry-run', 'forget 3f2a --delete-log')
  runs(forget, async () => (await import('./commands/forget.js')).forget)

  const prune = program
    .command('prune')
    .description('forget the sessions, of every project, that were last active before a time')
    .requiredOption('--before <time>', 'a date (2027-01-31) or an age (90d)')
    .option('--closed', 'spare those whose last turn never ended')
  examples(erasing(prune), 'prune --before 180d --dry-run')
  runs(prune, async () => (await import('./commands/forget.js')).prune)

  const audit = program
    .command('audit')
    .description('list what was archived, erased and handed off, newest first')
    .argument('[session]', 'an id, or its start')
  examples(withLimit(audit, 100).option('--json', 'print JSON Lines'), 'audit')
  runs(audit, async () => (await import('./commands/catalog.js')).audit)
}
