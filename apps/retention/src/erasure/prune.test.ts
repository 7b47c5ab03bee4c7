import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import {
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  utimesSync,
  watch,
  writeFileSync,
} from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { text } from 'node:stream/consumers'
import { builtInFormats, lockFolder } from '@verbatim/log-format'
import { AGENTS, builtLibrary, inHome, Random, SampleHome, turn, zstdOf } from '@verbatim/sample-logs'
import { REF_PATTERN } from '@verbatim/session-evidence/refs'
import { createTextEvidence } from '@verbatim/text-evidence'
import { expect, test } from 'vitest'
import { openCatalog } from '../catalog/index.js'
import { logSetOf, openMachine, wholeScope, withLogsOf } from '../machine/index.js'
import { placesIn } from '../store/places.js'
import { writeStored } from '../store/stored-files.js'
import { decide } from './decide.js'
import { erase, finishErasures } from './erase.js'
import { withErasing } from './erasing.js'
import { journalOf } from './journal.js'

const { previewHandoff } = await import(builtLibrary('handoff'))

const LONG_AGO = new Date('2020-01-01')
const PRUNE = ['prune', '--before', '1d', '--yes']
const WITH_SIDE_FILE = turn({ output: `${'pad\n'.repeat(999)}in the side file`, cut: 'side-file' })

const backdate = (path) => utimesSync(path, LONG_AGO, LONG_AGO)
const prune = async (home, ...args) => (await home.json(...PRUNE, ...args))[0]

/** Runs one operation in this process, as a command started in that home would. */
function inProcess({ path, env }, work) {
  const own = env.VERBATIM_HOME
  const places = placesIn({ config: own, cache: own, data: own })
  const machine = openMachine({ places, formats: builtInFormats, configuredHomes: [], userHome: path, env })
  return withLogsOf(machine, (logs) => withErasing(logs, undefined, work))
}

function addOld(home, agent, steps, options) {
  const log = home.add(agent, steps, { startAt: LONG_AGO.getTime(), ...options })
  backdate(log.path)
  return log
}

/** As Claude Code and pi fork: the records are copied under a new id, and no field of ours is kept. */
function fork({ path, sessionId }, newId = randomUUID()) {
  const records = readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
  for (const record of records) {
    delete record.verbatimOrigin
    if (record.sessionId === sessionId) record.sessionId = newId
    if (record.type === 'session') record.id = newId
  }
  const forkPath = join(dirname(path), `${newId}.jsonl`)
  writeFileSync(forkPath, records.map((record) => `${JSON.stringify(record)}\n`).join(''))
  return { path: forkPath, sessionId: newId }
}

async function handOff(home, { sessionId }, ...args) {
  const [landed] = await home.json('handoff', sessionId, '--yes', ...args)
  return { path: landed.logPath, sessionId: landed.sessionId }
}

/** Runs a command that finds the store locked, and lets it in once `meanwhile` is done. */
async function heldUp(home, args, meanwhile) {
  const folder = join(home.path, 'verbatim/lock')
  mkdirSync(folder, { recursive: true })
  const unlock = await lockFolder(folder)
  const watcher = watch(folder)
  const child = home.start(...args)
  const outcome = Promise.all([text(child.stdout), once(child, 'close')])
  await new Promise((resolve) =>
    watcher.on('change', (_kind, name) => name.includes(`.${child.pid}.`) && resolve()),
  )
  watcher.close()
  await meanwhile()
  await unlock()
  const [stdout, [status]] = await outcome
  return { stdout, status }
}

test.each(AGENTS.filter((agent) => agent !== 'native'))(
  'a pruned %s session stays hidden when its log is touched or compressed, and is found again once it is resumed',
  async (agent) => {
    const home = new SampleHome()
    const log = addOld(home, agent, turn('old work'))
    expect((await prune(home)).sessions).toEqual([log.sessionId])
    const bytes = readFileSync(log.path)
    const compress = () => {
      writeFileSync(`${log.path}.zst`, zstdOf(readFileSync(log.path)))
      rmSync(log.path)
    }
    compress()
    expect(await home.matches('work')).toEqual([])
    rmSync(`${log.path}.zst`)
    writeFileSync(log.path, bytes)
    expect((await home.run('search', 'work', '--session', log.sessionId)).stderr).toContain('was pruned')

    log.append(turn('new work'))
    expect(await home.matches('new work')).toHaveLength(1)
    compress()
    expect(await home.json('archive')).toMatchObject([{ logs: 1 }])
    expect(await home.matches('new work')).toHaveLength(1)
    await home.run('forget', log.sessionId, '--yes')
    expect(await home.matches('work')).toEqual([])
  },
)

test('a session that is resumed or forked while prune waits stays, and one that was not shown is not taken', async () => {
  const home = new SampleHome()
  const [resumed, idle] = [0, 1].map(() => addOld(home, 'codex', turn('old')))
  const forked = addOld(home, 'claude-code', WITH_SIDE_FILE)
  const unshown = addOld(home, 'pi', turn('restored'))
  renameSync(unshown.path, `${unshown.path}.away`)
  const { stdout } = await heldUp(home, [...PRUNE, '--delete-log'], () => {
    resumed.append(turn('resumed'))
    fork(forked)
    renameSync(`${unshown.path}.away`, unshown.path)
  })
  expect([resumed, forked, unshown, idle].map(({ path }) => existsSync(path))).toEqual([
    true,
    true,
    true,
    false,
  ])
  const [erased, spared] = stdout.split('Spared')
  expect(erased).toContain(`Erased 1 session:\n  session ${idle.sessionId}`)
  for (const { sessionId } of [resumed, forked]) expect(spared).toContain(`session ${sessionId}: `)
})

test('a handoff whose source was pruned while it waited writes nothing', async () => {
  const home = new SampleHome()
  const source = addOld(home, 'pi', turn('old'))
  const handoff = await inHome(home, () => previewHandoff({ session: source.sessionId, to: 'codex' }))
  await prune(home, '--delete-log')
  await expect(inHome(home, () => handoff.land())).rejects.toThrow(/Nothing was written.*was pruned/)
  expect(existsSync(handoff.logPath)).toBe(false)
})

test('a log that was just written under a wrong clock stays, and so does its copy', async () => {
  const home = new SampleHome()
  const log = home.add('pi', turn('today'), { startAt: 1000 })
  expect((await home.run(...PRUNE, '--delete-log')).stdout).toContain('written after the cutoff')
  await home.run('archive')
  rmSync(log.path)
  expect((await prune(home)).sessions).toEqual([])
  expect(await home.excerpts('today')).toEqual(['today'])
})

test('a side file stays for as long as a fork that names it does, even a forgotten fork', async () => {
  const home = new SampleHome()
  const parent = addOld(home, 'claude-code', WITH_SIDE_FILE)
  const other = addOld(home, 'claude-code', WITH_SIDE_FILE)
  const child = fork(parent)
  expect(await prune(home, '--delete-log')).toMatchObject({
    sessions: [other.sessionId],
    spared: expect.arrayContaining([
      { sessionId: parent.sessionId, reason: expect.stringContaining(child.sessionId) },
    ]),
  })
  await home.run('forget', child.sessionId, '--yes')
  expect((await prune(home, '--delete-log')).sessions).toEqual([])
  expect(await home.matches('in the side file')).toHaveLength(1)
  backdate(child.path)
  expect((await prune(home, '--delete-log')).sessions.sort()).toEqual(
    [parent.sessionId, child.sessionId].sort(),
  )
})

test('--delete-log takes the logs that an earlier prune left', async () => {
  const home = new SampleHome()
  const log = addOld(home, 'pi', turn('old'))
  await prune(home)
  expect((await prune(home)).sessions).toEqual([])
  expect((await prune(home, '--delete-log')).erased.agentLogs).toEqual([log.path])
  expect(existsSync(log.path)).toBe(false)
})

test("a handoff's source stays while the handoff is in another home, mounted or not, or lives on in a fork", async () => {
  const home = new SampleHome()
  const source = addOld(home, 'codex', turn('precious'))
  const work = join(home.path, '.claude-work')
  const handed = await handOff(home, source, '--to', 'claude-code', '--home', work)
  rmSync(source.path)
  const expectSpared = async () => {
    expect((await prune(home)).sessions).toEqual([])
    expect(await home.matches('precious', '--source', 'result')).toHaveLength(1)
  }
  async function expectSparedWhileAway() {
    renameSync(work, `${work}-away`)
    await expectSpared()
    renameSync(`${work}-away`, work)
  }
  await expectSpared()
  await expectSparedWhileAway()
  const child = fork(handed)
  await home.run('forget', handed.sessionId, '--delete-log', '--yes')
  await expectSpared()
  await expectSparedWhileAway()
  rmSync(child.path)
  expect((await prune(home)).sessions).toEqual([source.sessionId])
})

test('the source of a handoff whose home was never noted stays until that handoff is forgotten', async () => {
  const home = new SampleHome()
  const source = addOld(home, 'pi', turn('precious'))
  await home.run('archive')
  const catalog = await openCatalog(join(home.path, 'verbatim/catalog.db'))
  const [sessionId, at] = [randomUUID(), LONG_AGO.toISOString()]
  await catalog.createSession({ id: sessionId, userId: 'local', agentId: 'codex', createdAt: at })
  const inputFilter = { kind: 'custom', meta: { sessionId } }
  await catalog.appendHandoff(source.sessionId, {
    fromAgentId: 'pi',
    toAgentId: 'codex',
    stepNumber: 0,
    at,
    inputFilter,
  })
  await catalog.close()
  expect((await prune(home)).sessions).toEqual([])
  await home.run('forget', sessionId, '--yes')
  expect((await prune(home)).sessions).toEqual([source.sessionId])
})

test.each([
  ['the usual home', '.claude', () => {}],
  ['a home that a variable names', 'work', (home, path) => (home.env.CLAUDE_CONFIG_DIR = path)],
  ['a home in the config file', 'work', (home) => home.write('verbatim/config.json', '{"homes":["~/work"]}')],
])('nothing is pruned from %s while it is not mounted', async (_name, name, setUp) => {
  const home = new SampleHome()
  const path = join(home.path, name)
  const folder = join(path, 'projects/-shop')
  const [archived, tagged] = [0, 1].map(() => addOld(home, 'claude-code', turn('old'), { folder }))
  setUp(home, path)
  await home.run('archive', archived.sessionId)
  await home.run('tag', tagged.sessionId, 'keep')
  delete home.env.CLAUDE_CONFIG_DIR
  renameSync(path, `${path}-away`)
  mkdirSync(path)
  expect(await home.run(...PRUNE)).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/Spared 2 old sessions.*missing, empty or unreadable/s),
  })

  renameSync(`${path}-away`, path)
  for (const log of [archived, tagged]) rmSync(log.path)
  expect((await prune(home)).sessions).toHaveLength(2)
})

test('an old copy, which does not say where its log was, stays while its agent has no home in sight', async () => {
  const home = new SampleHome()
  const log = addOld(home, 'codex', turn('old'))
  await home.run('archive')
  rmSync(join(home.path, '.codex'), { recursive: true })
  const [{ logPath }] = await home.json('sessions')
  const record = join(logPath, '../../copy.json')
  writeFileSync(
    record,
    JSON.stringify({ ...JSON.parse(readFileSync(record, 'utf8')), originalPath: undefined }),
  )
  rmSync(join(home.path, 'verbatim/homes'), { recursive: true })
  expect((await prune(home)).sessions).toEqual([])
  mkdirSync(dirname(log.path), { recursive: true })
  expect((await prune(home)).sessions).toEqual([log.sessionId])
})

/** Sessions that are appended to, forked, handed off and pruned, with a record of what the live ones point to. */
class World {
  home = new SampleHome()
  /** Each has a `path`, a `sessionId`, the `sideFiles` and `refs` that it points to, and `isLive`. */
  sessions = []
  /** The second halves of prunes and handoffs that have begun. */
  pending = []
  prunedCount = 0

  constructor(random) {
    this.random = random
    for (let n = 0; n < 6; n++) {
      const agent = random.pick(['claude-code', 'claude-code', 'pi'])
      const log = addOld(this.home, agent, agent === 'pi' ? turn(`output ${n} `.repeat(99)) : WITH_SIDE_FILE)
      const names = readFileSync(log.path, 'utf8').match(/[\w-]+\/tool-results\/\w+\.txt/g) ?? []
      const sideFiles = names.map((name) => join(dirname(log.path), name))
      this.sessions.push({
        log,
        path: log.path,
        sessionId: log.sessionId,
        sideFiles,
        refs: [],
        isLive: false,
      })
    }
  }

  steps = {
    append: (session) => {
      if (!session.log) return
      session.log.append(turn('later'))
      session.isLive = true
    },
    fork: (parent) => {
      const { sideFiles, refs } = parent
      this.sessions.push({ ...fork(parent, this.random.uuid()), sideFiles, refs, isLive: true })
    },
    // As an agent's clean-up does. A fork or the archive may then hold the only copy.
    deleteLog: (session) => {
      rmSync(session.path)
      session.isLive = false
    },
    forkAndDeleteLog: (session) => {
      this.steps.fork(session)
      this.steps.deleteLog(session)
    },
    beginHandoff: async ({ sessionId }) => {
      const to = this.random.pick(['claude-code', 'pi'])
      const home = this.random.pick([undefined, join(this.home.path, `other-${to}`)])
      const handoff = await previewHandoff({ session: sessionId, to, home }).catch(unlessErased)
      if (handoff) this.pending.push(() => this.land(handoff))
    },
    beginPrune: async () => {
      const inactivity = { before: Date.now() - 86_400_000, closedOnly: false }
      const request = { kind: 'prune', inactivity, deletesLogs: this.random.below(4) > 0 }
      const decision = await inProcess(this.home, (logs) => decide(logs, request))
      const confirm = async (logs) => (this.prunedCount += (await erase(logs, decision)).families.length)
      // A prune that is killed leaves its journal, and a later command finishes it.
      const kill = async ({ places }) =>
        writeStored(
          join(places.erasing, `${this.random.uuid()}.json`),
          journalOf(places, decision.plan, 'pruned'),
        )
      const isKilled = this.random.below(3) === 0
      if (isKilled) await inProcess(this.home, kill)
      this.pending.push(() => inProcess(this.home, isKilled ? finishErasures : confirm))
    },
  }

  async land(handoff) {
    const landed = await handoff.land().catch(unlessErased)
    if (!landed) return
    const refs = readFileSync(landed.logPath, 'utf8').match(new RegExp(REF_PATTERN, 'g')) ?? []
    this.sessions.push({
      path: landed.logPath,
      sessionId: landed.sessionId,
      sideFiles: [],
      refs,
      isLive: true,
    })
  }

  async step() {
    if (this.pending.length > 0 && this.random.below(3) === 0)
      return this.pending.splice(this.random.below(this.pending.length), 1)[0]()
    const inPlace = this.sessions.filter(({ path }) => existsSync(path))
    const handedOff = inPlace.filter(({ refs }) => refs.length > 0)
    const session = this.random.pick([...inPlace, ...handedOff, ...handedOff, ...handedOff])
    const name = this.random.pick([...Object.keys(this.steps), 'beginHandoff', 'beginPrune'])
    if (session) await this.steps[name](session)
  }

  /** What the live sessions point to, and can reach now. */
  reachable() {
    return inProcess(this.home, async (logs) => {
      const scope = await wholeScope(logs)
      const evidence = createTextEvidence({
        logs: logSetOf(logs, {}, async () => scope),
        index: logs.logIndex,
      })
      const reached = []
      for (const { path, sideFiles, refs } of this.sessions.filter(({ isLive }) => isLive)) {
        if (scope.logs.some(({ file }) => file.name === path)) reached.push(`${path} itself`)
        for (const file of sideFiles) if (existsSync(file)) reached.push(`${path} ${basename(file)}`)
        for (const ref of refs)
          await evidence.withPart({ ref }, async () => reached.push(`${path} ${ref}`)).catch(unlessErased)
      }
      return reached
    })
  }
}

function unlessErased(error) {
  if (!error.isAppError && !['unknown_ref', 'unknown_session'].includes(error.code)) throw error
}

test('no interleaving of prune with appends, forks and handoffs loses text that a live session points to', async () => {
  const totals = { pruned: 0, refs: 0 }
  for (let seed = 1; seed <= 24; seed++) {
    const world = new World(new Random(seed))
    await inHome(world.home, async () => {
      let before = []
      for (let step = 0; step < 24 || world.pending.length > 0; step++) {
        await (step < 24 ? world.step() : world.pending.pop()())
        const live = world.sessions.filter(({ isLive }) => isLive)
        const expected = live.flatMap(({ path, refs }) => [
          `${path} itself`,
          ...refs.map((ref) => `${path} ${ref}`),
          // A side file may have been pruned before the session came to life.
          ...before.filter((each) => each.startsWith(path)),
        ])
        before = await world.reachable()
        expect(before, `seed ${seed}, step ${step}`).toEqual(expect.arrayContaining(expected))
      }
      totals.refs += before.filter((each) => REF_PATTERN.test(each)).length
    })
    totals.pruned += world.prunedCount
  }
  expect(Math.min(totals.pruned, totals.refs)).toBeGreaterThan(10)
})
