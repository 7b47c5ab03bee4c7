import type { LogSource } from '../source/log-source.js'
import type { Check } from './conformance.js'
import { SIDE_FILE_RULES } from './side-file-rules.js'
import { CHANGES, type SourceFixture } from './source-fixture.js'
import { CHANGE_RULES, READING_RULES } from './source-rules.js'
import { LOG, SIDE_FILE, SIDE_NAME, type SourceRule, Trial } from './source-trial.js'

const MEMBERS: readonly string[] = ['create', 'hasSideFiles', ...CHANGES]

/** What the engine relies on a `LogSource` for. Each check makes logs of its own with the fixture. */
export function sourceConformanceChecks<Log extends { readonly source: LogSource }>(
  fixture: SourceFixture<Log>,
): Check[] {
  // A misspelt member would leave its checks out in silence.
  const unknown = Object.keys(fixture).find((member) => !MEMBERS.includes(member))
  if (unknown !== undefined)
    throw new TypeError(`A source fixture has no member "${unknown}". It may have: ${MEMBERS.join(', ')}.`)
  return [...READING_RULES, ...CHANGE_RULES, ...SIDE_FILE_RULES]
    .filter((rule) => applies(rule, fixture))
    .map((rule) => ({ name: `the source ${rule.name}`, run: () => runRule(rule, fixture) }))
}

function applies({ needs = [] }: SourceRule, fixture: SourceFixture): boolean {
  return needs.every((need) => (need === 'sideFiles' ? fixture.hasSideFiles !== false : fixture[need]))
}

async function runRule(rule: SourceRule, fixture: SourceFixture): Promise<void> {
  const sideFiles = new Map<string, Buffer>()
  if (rule.needs?.includes('sideFiles')) sideFiles.set(SIDE_NAME, Buffer.from(SIDE_FILE))
  // The fixture gets copies, so that a store that changes its bytes in place cannot change what is expected.
  const log = await fixture.create(Buffer.from(LOG), sideFiles)
  // A rule uses only the changes that it needs, and `applies` has found those.
  const trial = new Trial(fixture as Required<SourceFixture>, log)
  try {
    await rule.run(trial)
  } finally {
    await trial.closeAll()
  }
}
