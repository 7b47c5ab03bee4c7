import { appendFileSync, readFileSync } from 'node:fs'
import { connectMcp, SampleHome, turn } from '@verbatim/sample-logs'
import { REF_PATTERN } from '@verbatim/session-evidence/refs'
import { expect, onTestFinished, test } from 'vitest'
import {
  addRanges,
  buildAtoms,
  commit,
  inventory,
  keyed,
  locate,
  project,
  start,
} from '../compaction/index.js'

const TARGETS = ['claude-code', 'codex', 'pi']
const command = (name, excludeFromContext) => ({
  role: 'bashExecution',
  command: `cat ${name}-command`,
  output: `${name}-output`,
  exitCode: 1,
  excludeFromContext,
})
const calling = (id, text) => ({
  role: 'assistant',
  content: [{ type: 'toolCall', id, name: 'bash', arguments: { command: text } }],
})
const answering = (id, content) => ({ role: 'toolResult', toolCallId: id, content, isError: true })
const edit = (targetId, content) => ({ type: 'context_edit', targetId, replacement: content && { content } })

/** A pi session whose entries have their keys for ids. All that the model is not sent says "private". */
function piLog(home, entries) {
  const header = { type: 'session', version: 3, id: 'unsent', timestamp: '2026-01-01', cwd: home.project }
  const ids = Object.keys(entries)
  const lines = Object.values(entries).map((entry, at) => ({
    ...(entry.role ? { type: 'message', message: entry } : entry),
    id: ids[at],
    parentId: ids[at - 1] ?? null,
  }))
  const text = [header, ...lines].map((line) => `${JSON.stringify(line)}\n`).join('')
  return home.write('.pi/agent/sessions/--shop--/unsent.jsonl', text)
}

const SESSION = {
  early: command('private', true),
  ask: { role: 'user', content: 'Deploy it.' },
  shared: command('shared', false),
  hidden: command('private', true),
  dropped: { role: 'user', content: 'A private aside' },
  dropping: edit('dropped', null),
  pasted: { role: 'user', content: 'Use the private address' },
  redactingPrompt: edit('pasted', 'Use the usual address'),
  call: calling('c1', `ssh private-host ${'x'.repeat(300)}`),
  result: answering('c1', `error: private detail ${'x'.repeat(300)}`),
  redactingCall: edit('call', calling('c1', 'ssh HOST').content),
  redactingResult: edit('result', 'error: withheld'),
  done: { role: 'assistant', content: 'Done.' },
  late: command('private', true),
}

async function textsBehindRefs(home, text) {
  const refs = text.match(new RegExp(REF_PATTERN, 'g'))
  const reads = await Promise.all([...new Set(refs)].map((ref) => home.run('read', ref)))
  return reads.map(({ stdout }) => stdout).join('\n')
}

test.each(TARGETS)('a handoff to %s holds nothing that pi kept from its model', async (to) => {
  const home = new SampleHome()
  const { stdout, stderr } = await home.run('handoff', piLog(home, SESSION), '--to', to, '--yes', '--json')
  const written = readFileSync(JSON.parse(stdout).logPath, 'utf8')
  expect(written).toMatch(/Deploy it.*shared-command.*the usual address.*ssh HOST → FAILED, 1 line\].*Done/s)
  expect(written + stderr).not.toContain('private')
  expect(await textsBehindRefs(home, written)).toBe('shared-output')
})

test("nor do a compaction's inventory and summary, while a search still finds it", async () => {
  const home = new SampleHome()
  const path = piLog(home, SESSION)
  const rows = await home.json('compact', path, '--inventory')
  expect(JSON.stringify(rows)).toMatch(/shared-command.*usual address.*ssh HOST/)
  expect(JSON.stringify(rows)).not.toContain('private')

  const ranges = [{ startRef: 'a0001', endRef: rows.at(-2).ref, summary: 'Deployed.' }]
  const plan = home.write('plan.json', JSON.stringify({ ranges }))
  const [{ logPath }] = await home.json('compact', path, '--plan', plan, '--yes')
  const entries = readFileSync(logPath, 'utf8').trim().split('\n').map(JSON.parse)
  const note = entries.find(({ type }) => type === 'custom_message').content
  expect(note).toMatch(/Commands:.*ssh HOST.*Errors:.*withheld/s)
  expect(note + (await textsBehindRefs(home, note))).not.toContain('private')
  // What is still there for the person is still kept from the model.
  expect(entries).toContainEqual(expect.objectContaining({ targetId: 'dropped', replacement: null }))
  const holding = entries.filter((entry) => JSON.stringify(entry).includes('private'))
  expect(holding).toMatchObject([
    { id: 'early', message: { excludeFromContext: true } },
    { id: 'dropped' },
    { id: 'late', message: { excludeFromContext: true } },
  ])
  expect(await home.excerpts('private-output', '--session', path)).toContain('private-output')
})

test('a model can neither find nor read a private command, even by its ref', async () => {
  const home = new SampleHome()
  piLog(home, SESSION)
  const [{ ref }] = await home.matches('private-output')
  const client = await connectMcp(home)
  onTestFinished(() => client.close())
  const call = async (name, args) => (await client.callTool({ name, arguments: args })).content[0].text
  for (const args of [{ query: '' }, { query: '-(command|output)', regex: true }]) {
    const reply = await call('search_evidence', { ...args, limit: 50 })
    expect(reply.match(/\w+-(?:command|output)\b/g)).toEqual(['shared-output', 'shared-command'])
  }
  expect(await call('read_evidence', { ref })).toMatch(/^The user kept that text from the model/)
  home.env.PI_SESSION_ID = 'unsent'
  expect(await home.matches('private-output')).toEqual([])
})

test("Claude Code's messages for the screen alone are in no handoff or inventory", async () => {
  const home = new SampleHome()
  const steps = [
    ...turn('output'),
    { prompt: 'A private prompt' },
    { answer: 'A private reply' },
    ...turn('more'),
  ]
  const text = readFileSync(home.add('claude-code', steps).path, 'utf8')
  const path = home.write('virtual.jsonl', text.replace(/^\{(?=.*private)/gm, '{"isVirtual":true,'))
  const [{ logPath }] = await home.json('handoff', path, '--to', 'pi', '--yes')
  const shown =
    readFileSync(logPath, 'utf8') + JSON.stringify(await home.json('compact', path, '--inventory'))
  expect(shown).toContain('Done.')
  expect(shown).not.toContain('private')
})

test('an edit on an abandoned branch changes nothing', async () => {
  const home = new SampleHome()
  const path = piLog(home, { ask: SESSION.ask, done: SESSION.done, undone: edit('ask', 'Something else.') })
  appendFileSync(path, `${JSON.stringify({ type: 'label', id: 'back', parentId: 'done' })}\n`)
  const [{ logPath }] = await home.json('handoff', path, '--to', 'pi', '--yes')
  expect(readFileSync(logPath, 'utf8')).toContain('Deploy it.')
})

test("a log that holds only a sub-agent's records is still handed off", async () => {
  const home = new SampleHome()
  const text = readFileSync(home.add('claude-code', turn('output')).path, 'utf8')
  const path = home.write('agent.jsonl', text.replaceAll('"isSidechain":false', '"isSidechain":true'))
  const [{ logPath }] = await home.json('handoff', path, '--to', 'pi', '--yes')
  expect(readFileSync(logPath, 'utf8')).toMatch(/Go on\..*ran bash.*Done\./s)
})

test('inside pi, a private command is in nothing that the planning agent or a block shows', () => {
  const messages = [SESSION.ask, SESSION.hidden, SESSION.shared, SESSION.done]
  const atoms = buildAtoms(keyed(messages).map((ref) => ({ ...ref, entryId: ref.key })))
  const planning = start({ id: 't', anchorEntryId: '', startedAt: '' })
  const draft = addRanges(planning.draft, atoms, [{ startRef: 'a0002', endRef: 'a0004', summary: 'Done.' }])
  const state = commit(undefined, { ...planning, draft, atoms, reviewedRevision: 1, at: '' })
  const shown = [inventory(atoms, planning.transaction), locate(atoms, { ref: 'a0002' }), draft, state]
  expect(JSON.stringify(shown)).not.toContain('private')
  expect(locate(atoms, { pattern: 'private' }).total).toBe(0)

  // Blocks that are stored already may list it.
  state.blocks[0].contents.commands.unshift({ text: SESSION.hidden.command })
  const [, note] = project(messages, state).messages
  expect(note.content).toMatch(/Commands:\n- cat shared-command\n<\/compacted>/)
})
