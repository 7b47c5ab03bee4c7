import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { Random, scratchFolder } from '@verbatim/sample-logs'
import { describe, expect, test } from 'vitest'
import { createAgenda, diskRevisionStore, memoryRevisionStore } from '../index.js'
import { historyChecks, revisionStoreChecks } from '../testing/index.js'

const agendaOn = (store) => createAgenda({ store, tenantId: 't', agentKey: 'a' })
const step = async (agenda, id, summary, kind = 'wait') =>
  agenda.settle(await agenda.claim(id), { kind, summary })

function fixtureOf(agenda) {
  return {
    async settle(id, summary, wakes) {
      if (!(await agenda.state()).pursuits.some((pursuit) => pursuit.id === id)) await agenda.add(id)
      for (const input of wakes) await agenda.wake(id, input)
      return step(agenda, id, summary)
    },
    claim: async (id) => (await agenda.claim(id)).throughRevision,
    history: agenda.history,
  }
}

describe.each([
  ['in memory', memoryRevisionStore],
  ['on disk', () => diskRevisionStore(join(scratchFolder(), 'new'))],
])('an agenda %s', (_where, newStore) => {
  for (const { name, run } of [
    ...revisionStoreChecks(newStore),
    ...historyChecks(() => fixtureOf(agendaOn(newStore()))),
  ])
    test(name, run)

  test('moves a pursuit through its phases, and refuses what a phase does not allow', async () => {
    const agenda = agendaOn(newStore())
    const refusal = (promise) => promise.catch((error) => error.code)
    expect(await refusal(agenda.claim('p'))).toBe('unknown_pursuit')
    await agenda.add('p')
    await agenda.wake('p', 'first')
    const dead = await agenda.claim('p')
    await agenda.wake('p', 'second')
    expect([await refusal(agenda.claim('p')), await refusal(agenda.add('p'))]).toEqual([
      'wrong_phase',
      'wrong_phase',
    ])
    await agenda.giveUp(dead)
    const claim = await agenda.claim('p')
    expect(claim).toMatchObject({ step: 1, wakes: ['first', 'second'] })
    expect(await refusal(agenda.settle(dead, { kind: 'wait', summary: '' }))).toBe('wrong_phase')
    expect(await refusal(agenda.settle(claim, { kind: 'done', summary: '' }))).toBe('invalid_options')
    await agenda.settle(claim, { kind: 'blocked', summary: '' })
    expect(await refusal(agenda.claim('p'))).toBe('wrong_phase')
    await agenda.wake('p', 'unblocked')
    await step(agenda, 'p', '', 'complete')
    expect([await refusal(agenda.claim('p')), await refusal(agenda.wake('p', ''))]).toEqual([
      'wrong_phase',
      'wrong_phase',
    ])
  })
})

test('the suite fails a history that shows later steps', async () => {
  const leaky = () => {
    const agenda = agendaOn(memoryRevisionStore())
    return { ...fixtureOf(agenda), history: (id, through) => agenda.history(id, through + 2) }
  }
  const outcomes = await Promise.allSettled(historyChecks(leaky).map((check) => check.run()))
  expect(outcomes.filter(({ status }) => status === 'rejected').length).toBeGreaterThanOrEqual(3)
})

test("finds a pursuit's settlements without reading the revisions of others", async () => {
  const agenda = agendaOn(memoryRevisionStore())
  await Promise.all([agenda.add('rare'), agenda.add('busy')])
  const revision = await step(agenda, 'rare', 'only')
  for (let count = 0; count < 300; count++) await step(agenda, 'busy', '')
  expect(await agenda.history('rare', 604).search()).toMatchObject({
    matches: [{ revision }],
    nextCursor: null,
    scannedRevisions: 3,
  })
})

test('a settlement whose claim was not running is none, and a damaged revision hides no other', async () => {
  const folder = scratchFolder()
  const agenda = agendaOn(diskRevisionStore(folder))
  await agenda.add('p')
  for (const summary of ['kept', 'forged', 'damaged', 'newest']) await step(agenda, 'p', summary)
  const forged = JSON.parse(readFileSync(join(folder, '0', '5.json'), 'utf8'))
  writeFileSync(
    join(folder, '0', '5.json'),
    JSON.stringify({ ...forged, event: { ...forged.event, claimId: 'other' } }),
  )
  writeFileSync(join(folder, '0', '7.json'), '{"v":1,')
  const history = agenda.history('p', 9)
  expect(await history.search()).toMatchObject({
    matches: [{ excerpt: 'newest' }, { excerpt: 'kept' }],
    unavailableRevisions: [7, 5],
    incomplete: true,
  })
  expect((await history.read({ revision: 5, part: 0 })).entry).toBeNull()
  await expect(
    createAgenda({ store: diskRevisionStore(folder), tenantId: 'other', agentKey: 'a' }).state(),
  ).rejects.toMatchObject({ code: 'agenda_damaged' })
})

describe('across processes', () => {
  function start(folder, body) {
    const script = `
      import { writeSync } from 'node:fs'
      import { createAgenda, diskRevisionStore } from ${JSON.stringify(new URL('../../dist/index.js', import.meta.url).href)}
      const agenda = createAgenda({ store: diskRevisionStore(${JSON.stringify(folder)}), tenantId: 't', agentKey: 'a' })
      const say = (line) => writeSync(1, line + '\\n')
      say('ready')
      ${body}`
    const child = spawn(process.execPath, ['--input-type=module', '-e', script], { env: {} })
    let output = ''
    child.stdout.on('data', (data) => (output += data))
    return {
      child,
      ready: once(child.stdout, 'data'),
      lines: once(child, 'close').then(() => output.split('\n').slice(1, -1)),
    }
  }

  test('of those who race for each claim, one wins', async () => {
    const folder = scratchFolder()
    const ids = Array.from({ length: 20 }, (_, n) => `p${n}`)
    for (const id of ids) await agendaOn(diskRevisionStore(folder)).add(id)
    const body = `for await (const _go of process.stdin);
      for (const id of ${JSON.stringify(ids)}) await agenda.claim(id).then(() => say(id), (error) => error.code === 'wrong_phase' || say(error))`
    const racers = [1, 2, 3].map(() => start(folder, body))
    await Promise.all(racers.map((racer) => racer.ready))
    for (const { child } of racers) child.stdin.end()
    expect((await Promise.all(racers.map((racer) => racer.lines))).flat().sort()).toEqual(ids.toSorted())
  })

  test('a kill at any moment loses no settled step', async () => {
    const folder = scratchFolder()
    const agenda = agendaOn(diskRevisionStore(folder))
    await agenda.add('p')
    const random = new Random(1)
    const promised = []
    for (let kill = 0; kill < 20 || promised.length === 0; kill++) {
      const { child, ready, lines } = start(
        folder,
        `for (;;) say(await agenda.settle(await agenda.claim('p'), { kind: 'wait', summary: 's' }))`,
      )
      await ready
      await sleep(random.below(80))
      child.kill('SIGKILL')
      promised.push(...(await lines).map(Number))
      const { claim } = (await agenda.state()).pursuits[0]
      if (claim) await agenda.giveUp({ pursuitId: 'p', claimId: claim.id })
    }
    const kept = []
    for await (const { revision } of agenda.settlements('p', Infinity)) kept.push(revision)
    expect(kept).toEqual(expect.arrayContaining(promised))
  })
})
