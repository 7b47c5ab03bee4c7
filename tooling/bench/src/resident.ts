import assert from 'node:assert/strict'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import {
  type Agenda,
  createAgenda,
  createResidentToolEvidenceSource,
  diskRevisionStore,
} from '@verbatim/resident-evidence'
import { Random, SampleLog } from '@verbatim/sample-logs'
import { createSessionEvidenceSource } from '@verbatim/session-evidence'
import { RARE_PHRASE, turnOf } from './homes.js'
import { ms, row, sideBySide, times } from './measure.js'
import { Texts } from './text.js'

async function newAgenda(folder: string): Promise<Agenda> {
  const agenda = createAgenda({ store: diskRevisionStore(folder), tenantId: 'tenant', agentKey: 'agent' })
  await agenda.add('p')
  return agenda
}

async function step(agenda: Agenda): Promise<void> {
  await agenda.settle(await agenda.claim('p'), { kind: 'wait', summary: 'A step.' })
}

export async function resident(parent: string, seed: number): Promise<void> {
  const folder = join(parent, 'resident')
  rmSync(folder, { recursive: true, force: true })
  const random = new Random(seed)
  const texts = new Texts(random)
  const log = new SampleLog('native', { folder, seed, keepsTruth: false })
  const agenda = await newAgenda(join(folder, 'agenda'))
  const turnIds: (string | undefined)[] = []
  for (let n = 1; n <= 1000; n++) {
    log.append([{ prompt: 'Go on.' }, { output: n === 1 ? RARE_PHRASE : '' }])
    while (log.bytes < n * 100 * 1024) log.append(turnOf(texts, random).slice(1, -1))
    turnIds[n] = log.append([{ answer: 'Done.' }]).turnId
    await step(agenda)
  }
  const sourceOf = (turnId?: string) =>
    createSessionEvidenceSource({
      scope: { ...log.scope, turnId },
      logPath: log.path,
      indexDir: join(folder, 'index'),
      consistency: 'live',
    })
  await sourceOf().prepare()
  const history = agenda.history('p', (await agenda.state()).revision)
  const source = createResidentToolEvidenceSource({
    history,
    projectId: log.projectId,
    resolveTurn: async (settled) => sourceOf(turnIds[settled.step]),
  })
  let calls = 1
  const [time] = await sideBySide(1, async () => {
    for (let page = await source.search({ query: RARE_PHRASE }); !page.evidence?.matches[0]; calls++) {
      assert.ok(page.nextCursor, 'the needle was not found')
      page = await source.search({ cursor: page.nextCursor })
    }
  })
  row(
    'Needle in the oldest of 1,000 indexed steps of 100 KiB',
    `**${calls}** calls, ${ms(time)}`,
    '10 at most',
    calls <= 10,
  )

  while ((await agenda.state()).revision < 10_000) await step(agenda)
  const young = await newAgenda(join(folder, 'young'))
  const [late, early] = await sideBySide(
    201,
    () => step(agenda),
    () => step(young),
  )
  row(
    'Claim and settle at 10,000 revisions',
    `${ms(late)}; **${times(late / early)}** a new agenda's ${ms(early)}`,
    'no slower',
    late / early < 1.2,
  )
  rmSync(folder, { recursive: true })
}
