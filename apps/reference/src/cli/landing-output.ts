import { type Landing, land } from '@verbatim/continuation/source'
import { confirmed } from './confirm.js'
import { report, say, warn, writeJson } from './terminal.js'
import type { CommandLogs } from './with-logs.js'

export interface LandingOptions {
  readonly yes?: boolean
  readonly dryRun?: boolean
  readonly archive?: boolean
  readonly json?: boolean
}

interface Preview {
  readonly lines: readonly string[]
  readonly warnings: readonly string[]
  /** For --json. */
  readonly facts: object
}

/** The preview goes to stderr, so that stdout is just the command that resumes the new session. */
export async function previewAndLand(
  logs: CommandLogs,
  landing: Landing,
  { lines, warnings, facts }: Preview,
  { yes, dryRun, archive = true, json }: LandingOptions,
): Promise<number> {
  logs.clearProgress()
  for (const line of lines) say(line)
  if (archive) say('Refs     the source will be archived, so that they outlive its log')
  warn([], warnings)
  if (dryRun) {
    if (json) await writeJson({ dryRun, ...facts, warnings })
    return 0
  }
  await confirmed('Write the new session?', yes)
  const landed = await land(logs, { ...landing, skipsArchive: !archive })
  logs.clearProgress()
  warn([], landed.warnings)
  if (!json) say(`Wrote ${landed.logPath}${landed.resume ? '. Resume it with:' : ''}`)
  await report(
    json,
    { ...landed, ...facts, warnings: [...warnings, ...landed.warnings] },
    landed.resume ?? landed.logPath,
  )
  return 0
}
