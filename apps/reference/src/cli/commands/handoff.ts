import { select } from '@clack/prompts'
import {
  describeSessions,
  type HandoffPreview,
  prepareHandoff,
  targetFormat,
} from '@verbatim/continuation/handoff'
import { AppError } from '@verbatim/retention/errors'
import { counted, inertLine, shortId, timeText } from '@verbatim/text-evidence/display'
import { evidenceFor } from '../../host/scope.js'
import { isInteractive, ON_STDERR } from '../confirm.js'
import { type LandingOptions, previewAndLand } from '../landing-output.js'
import { type CommandLogs, withLogs } from '../with-logs.js'

interface Options extends LandingOptions {
  readonly to: string
  readonly home?: string
  readonly window?: number
}

const LISTED_SESSIONS = 50

export function handoff(given: string | undefined, options: Options): Promise<number> {
  const { to, home, window: windowTokens } = options
  return withLogs(async (logs) => {
    targetFormat(logs, to)
    const session = given ?? (await pickSession(logs))
    const { preview, landing } = await prepareHandoff(logs, { session, to, home, windowTokens })
    const { tokens, budgetTokens, counts } = preview.plan
    const facts = { tokens, budgetTokens, windowTokens: preview.target.windowTokens, ...counts }
    return previewAndLand(
      logs,
      landing,
      { lines: linesOf(preview), warnings: preview.warnings, facts },
      options,
    )
  })
}

async function pickSession(logs: CommandLogs): Promise<string> {
  if (!isInteractive())
    throw new AppError(
      'Name the session, since there is no terminal to pick one on. List them with: verbatim sessions',
    )
  const sessions = await describeSessions(logs, evidenceFor(logs, {}), LISTED_SESSIONS)
  logs.clearProgress()
  if (sessions.length === 0)
    throw new AppError('This project has no sessions. Name one from: verbatim sessions --all')
  const picked = await select({
    message: 'Which session?',
    maxItems: 12,
    options: sessions.map(({ ref, title, updatedAt, turnCount, filePath }) => ({
      value: filePath,
      label: inertLine(
        `${timeText(Date.parse(updatedAt))} ${ref.agent.padEnd(11)} ${shortId(ref.id).slice(-4)} ${title.slice(0, 40)}`,
      ),
      hint: inertLine(`${shortId(ref.id)}, ${counted(turnCount, 'turn')}`),
    })),
    ...ON_STDERR,
  })
  if (typeof picked === 'string') return picked
  throw new AppError('Nothing was changed.')
}

function linesOf({ source, target, plan, marker }: HandoffPreview): string[] {
  const { changedPaths } = source.repo
  return [
    `From     ${source.ref.agent} ${shortId(source.ref.id)}: ${source.title}`,
    `To       ${target.agent} in ${target.home}`,
    `Kept     ${plan.counts.kept} messages and calls${changedPaths.length > 0 ? `, and the names of ${counted(changedPaths.length, 'changed file')}` : ''}`,
    `Dropped  ${marker.droppedSummary}`,
    `Tokens   about ${plan.tokens} of a budget of ${plan.budgetTokens}, in a window of ${target.windowTokens}`,
  ]
}
