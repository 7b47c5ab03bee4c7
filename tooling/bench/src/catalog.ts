import assert from 'node:assert/strict'
import { mkdtempSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { type Catalog, openCatalog } from '@verbatim/cli/catalog'
import type { BenchHome } from './homes.js'
import { ms, row, run, sideBySide, times, verbatim } from './measure.js'

const SESSIONS = 20_000
const HALF = SESSIONS / 2
/** Each deletion rewrites the file, so deleting them all would take minutes. These are timed, and scaled up. */
const SAMPLED_DELETIONS = 100

async function create(store: Catalog): Promise<void> {
  for (let n = 0; n < SESSIONS; n++) {
    const at = new Date(n * 1000).toISOString()
    const sessionId = `session-${n}`
    await store.createSession({
      id: sessionId,
      userId: 'u',
      agentId: 'a',
      title: `Title ${n}`,
      createdAt: at,
    })
  }
}

export async function pruning(folder: string): Promise<void> {
  const scratch = mkdtempSync(`${folder}-catalog-`)
  const pruned = await openCatalog(join(scratch, 'pruned.db'))
  const deleted = await openCatalog(join(scratch, 'deleted.db'))
  await create(deleted)
  const [creating, prune, sampled] = await sideBySide(
    1,
    () => create(pruned),
    async () => assert.equal(await pruned.pruneSessions({ beforeEpochMs: HALF * 1000 }), HALF),
    async () => {
      for (let n = 0; n < SAMPLED_DELETIONS; n++) await deleted.deleteSession(`session-${n}`)
    },
  )
  await Promise.all([pruned.close(), deleted.close()])
  rmSync(scratch, { recursive: true })
  const oneByOne = (sampled * HALF) / SAMPLED_DELETIONS
  row(
    'Prune 10,000 of 20,000 sessions from SQLite',
    `**${ms(prune)}**; creating them all ${ms(creating)}`,
    'at most that',
    prune <= creating,
  )
  row(
    'The same one by one, scaled up from 100',
    `${ms(sampled / SAMPLED_DELETIONS)} each; pruning is **${times(oneByOne / prune)}** as fast`,
    '5x',
    oneByOne / prune >= 5,
  )
}

/** It leaves the home as it found it, but for the index. */
export async function archiving(bench: BenchHome): Promise<void> {
  const own = join(bench.home.path, 'verbatim')
  const plain = join(bench.home.path, 'plain-copy')
  const search = (): string => verbatim(bench, 'search', '--all', 'pumpernickel')
  verbatim(bench, 'index', '--all')
  const [before] = await sideBySide(5, search)
  const [first, again, copying] = await sideBySide(
    1,
    () => verbatim(bench, 'archive', '--all'),
    () => verbatim(bench, 'archive', '--all'),
    () =>
      run(bench, 'sh', [
        '-c',
        'mkdir "$0" && cp -r --reflink=never "$@" "$0" && sync',
        plain,
        ...bench.folders,
      ]),
  )
  const [after] = await sideBySide(5, search)
  row('First `archive --all`, verified and durable', `${ms(first)}; \`cp -r\` and \`sync\` ${ms(copying)}`)
  row('Again, with nothing new', ms(again))
  row(
    'Rare word with everything archived',
    `${ms(after)}; **${times(after / before)}** the ${ms(before)} before`,
  )
  const [forget] = await sideBySide(1, () => verbatim(bench, 'forget', bench.first.sessionId, '--yes'))
  row('`forget` one session', ms(forget))
  for (const name of ['archive', 'forgotten.json', 'catalog.db', 'catalog.db-wal', 'catalog.db-shm'])
    rmSync(join(own, name), { recursive: true, force: true })
  rmSync(plain, { recursive: true })
}
