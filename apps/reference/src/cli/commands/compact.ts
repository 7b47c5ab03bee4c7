import { readFileSync } from 'node:fs'
import { log, select, text } from '@clack/prompts'
import {
  addFirstDraft,
  type Dialogs,
  type DraftPlan,
  flagLines,
  isProtected,
  type PlanInput,
  planInput,
  rangeText,
  review,
  SessionCompaction,
  savingText,
  sizesOf,
} from '@verbatim/continuation/review'
import { sourceSessionOf } from '@verbatim/continuation/source'
import { AppError, messageOf } from '@verbatim/retention/errors'
import { inert, inertLine } from '@verbatim/text-evidence/display'
import { isInteractive, ON_STDERR } from '../confirm.js'
import { type LandingOptions, previewAndLand } from '../landing-output.js'
import { printRows } from '../table.js'
import { say, writeJson } from '../terminal.js'
import { withLogs } from '../with-logs.js'

interface Options extends LandingOptions {
  readonly auto?: boolean
  readonly plan?: string
  readonly goal?: number
  readonly inventory?: boolean
}

const LISTED_RANGES = 10

const dialogs: Dialogs = {
  async choose(title, labels) {
    const options = labels.map((label, value) => ({ value, label: inertLine(label) }))
    const choice = await select({ message: inertLine(title), options, maxItems: 15, ...ON_STDERR })
    return typeof choice === 'number' ? choice : undefined
  },
  async edit(message, initial) {
    const edited = await text({ message, initialValue: inertLine(initial), ...ON_STDERR })
    return typeof edited === 'string' ? edited : undefined
  },
  tell: (message) => log.info(inert(message), ON_STDERR),
}

export function compact(session: string, options: Options): Promise<number> {
  const { auto, plan, goal, inventory, yes, dryRun } = options
  if (goal && goal > 100) throw new AppError('The goal is a percentage of the present size. Give 0 to 100.')
  const isReviewed = !yes && !dryRun && isInteractive()
  if (!isReviewed && !auto && plan === undefined && !inventory)
    throw new AppError(
      'Say what to compact: --auto for stubs, or --plan FILE. Or run it on a terminal, without --yes, to review.',
    )
  const input = plan === undefined ? { ranges: [] } : readPlan(plan)
  return withLogs(async (logs) => {
    const source = await sourceSessionOf(logs, session)
    const compaction = await SessionCompaction.of(logs, source)
    if (inventory) return printInventory(compaction, options)
    const { atoms, branch } = compaction
    let draft: DraftPlan | undefined = compaction.draftOf(input)
    if (auto || plan === undefined) draft = addFirstDraft(draft, atoms, goal && goal / 100)
    if (isReviewed) draft = await review(draft, atoms, dialogs)
    if (!draft) throw new AppError('Nothing was changed.')
    if (draft.ranges.length === 0) {
      say(
        'The plan has no ranges, so nothing was written. --auto stubs only large results outside the latest turns, and only down to --goal.',
      )
      return 1
    }
    const { ranges } = draft
    const lines = [
      ...ranges.slice(0, LISTED_RANGES).map((range) => `Range    ${rangeText(range)}`),
      ...(ranges.length > LISTED_RANGES ? [`         and ${ranges.length - LISTED_RANGES} more`] : []),
      `Size     ${savingText(draft, atoms)}`,
    ]
    const warnings = [...flagLines(draft, atoms), ...source.warnings, ...branch.warnings]
    return previewAndLand(
      logs,
      compaction.landingOf(draft),
      { lines, warnings, facts: sizesOf(draft, atoms) },
      { ...options, yes: yes || isReviewed },
    )
  })
}

function readPlan(path: string): PlanInput {
  let json: unknown
  try {
    json = JSON.parse(new TextDecoder().decode(readFileSync(path === '-' ? 0 : path)))
  } catch (error) {
    throw new AppError(`The plan ${path} cannot be read (${messageOf(error)}). Give a file of UTF-8 JSON.`)
  }
  const parsed = planInput.safeParse(json)
  if (parsed.success) return parsed.data
  const issue = parsed.error.issues[0]
  throw new AppError(
    `The plan ${path} is wrong at ${issue?.path.join('.') || 'its top'} (${issue?.message}). See: verbatim compact --help`,
  )
}

async function printInventory(compaction: SessionCompaction, { json }: Options): Promise<number> {
  const rows = compaction.atoms.map((atom) => {
    const { ref, kind, toolNames, metrics, preview } = atom
    return {
      type: 'atom',
      ref,
      kind,
      toolNames,
      contentChars: metrics.contentChars,
      imageCount: metrics.imageCount,
      isProtected: isProtected(atom),
      preview,
    }
  })
  const status = await printRows(rows, {
    json,
    limit: Infinity,
    empty: 'The session has no messages.',
    head: ['ATOM', 'KIND', 'CHARS', 'START'],
    cells: (row) => [
      row.ref,
      `${row.kind}${row.isProtected ? ' (protected)' : ''}`,
      `${row.contentChars}`,
      row.preview.slice(0, 80),
    ],
  })
  const fingerprint = compaction.fingerprint()
  if (json) await writeJson({ type: 'summary', fingerprint })
  else say(`fingerprint: ${fingerprint}`)
  return status
}
