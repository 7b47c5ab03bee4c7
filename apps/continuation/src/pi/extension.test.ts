import { randomUUID } from 'node:crypto'
import { appendFileSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { builtLibrary, inHome, LOG_FOLDERS, SampleHome, turn } from '@verbatim/sample-logs'
import { expect, test } from 'vitest'
import { FIRST_RELEASE, homeOfFirstRelease } from '../test-support/sample-homes.js'

/** As much of pi as the built extension uses, over a real log. `answers` are the person's, by the start of an option. */
async function hostOn(log, answers = []) {
  const entries = readFileSync(log.path, 'utf8')
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => JSON.parse(line))
  const host = { leaf: entries.at(-1).id, notes: [], handlers: {} }
  const append = (entry) => {
    entries.push({ ...entry, id: randomUUID(), parentId: host.leaf })
    host.leaf = entries.at(-1).id
    appendFileSync(log.path, `${JSON.stringify(entries.at(-1))}\n`)
  }
  const branchTo = (id) =>
    entries.flatMap((entry) => (entry.id === id ? [...branchTo(entry.parentId), entry] : []))
  const getBranch = () => branchTo(host.leaf)
  const context = {
    hasUI: true,
    ui: {
      notify: (text) => host.notes.push(text),
      select: async (_title, options) =>
        options.find((option) => option.startsWith(answers[0]) && answers.shift()),
      editor: async () => answers.shift(),
      confirm: async () => answers.shift(),
    },
    sessionManager: {
      getBranch,
      getSessionFile: () => log.path,
      getLeafId: () => host.leaf,
      buildSessionProjection: () => ({
        entries: getBranch().map((sourceEntry) => ({
          sourceEntry,
          messages: [sourceEntry.message ?? []].flat(),
        })),
      }),
    },
    getContextUsage: () => undefined,
    waitForIdle: async () => {},
    navigateTree: async (id) => ({ cancelled: !Object.assign(host, { leaf: id }) }),
  }
  const messages = () => structuredClone(getBranch().flatMap(({ message }) => message ?? []))
  const { default: load } = await import(builtLibrary('pi'))
  load({
    on: (event, handler) => Object.assign(host.handlers, { [event]: handler }),
    appendEntry: (customType, data) => append({ type: 'custom', customType, data }),
    sendUserMessage: (content) => append({ type: 'message', message: { role: 'user', content } }),
    registerCommand: (_name, { handler }) =>
      Object.assign(host, { command: (args) => handler(args, context) }),
    registerTool: ({ execute }) =>
      Object.assign(host, {
        tool: async (input) => (await execute('id', input, undefined, undefined, context)).content[0].text,
      }),
  })
  const sent = (given = messages()) =>
    JSON.stringify(host.handlers.context({ messages: given }, context)?.messages ?? given)
  return Object.assign(host, { sent, messages })
}

const large = (name) => `${'filler\n'.repeat(20_000)}${name} needle`
const sessionIn = (home) =>
  home.add('pi', [...turn(large('first')), ...turn(large('second')), ...turn('third')])

test('the agent plans, only the person commits, and blocks follow reloads, the tree and undo', async () => {
  const home = new SampleHome()
  const log = sessionIn(home)
  await inHome(home, async () => {
    const pi = await hostOn(log)
    const [original, before] = [pi.sent(), pi.leaf]
    await expect(pi.tool({ action: 'stub' })).rejects.toThrow('Only the person')
    await pi.command('start')
    expect(JSON.parse(await pi.tool({ action: 'inspect' })).groups).toHaveLength(3)
    expect(
      await pi.tool({ action: 'add', startRef: 'a0002', endRef: 'a0003', summary: 'Saw 77 lines.' }),
    ).toContain('77 is not in the source')
    await pi.tool({ action: 'stub' })
    await pi.command('commit 2')
    pi.handlers.agent_settled()
    await pi.command('commit 1')
    await pi.command('commit 2')
    expect(pi.notes.join('\n')).toMatch(/agent is working.*\n.*revision 2, not 1.*\nCommitted c0001, c0002/)
    expect(pi.sent()).toMatch(/Saw 77 lines.*characters compacted.*third/)
    expect(pi.sent()).not.toMatch(/needle|Plan a compaction/)

    const reloaded = await hostOn(log)
    expect(reloaded.sent()).toBe(pi.sent())
    const found = await reloaded.tool({ action: 'search', query: 'needle', block: 'c0001' })
    expect(found).toMatch(/first needle/)
    expect(found).not.toMatch(/second needle/)
    expect(await reloaded.tool(JSON.parse(/verbatim_context\((.*)\)/.exec(found)[1]))).toContain(
      'first needle',
    )
    reloaded.sent(reloaded.messages().slice(2))
    expect(reloaded.notes).toEqual([expect.stringContaining('cannot apply c0001')])

    await reloaded.command('undo')
    pi.leaf = before
    expect([reloaded.sent(), pi.sent()]).toEqual([original, original])
  })
})

test('a person reviews the first draft: removes a range, summarises another, and commits', async () => {
  const home = new SampleHome()
  await inHome(home, async () => {
    const pi = await hostOn(sessionIn(home), [
      'd1',
      'Remove',
      'd2',
      'Write a summary',
      'In short.',
      'd2',
      'Edit the topic',
      'Set-up',
      'Accept',
      'Yes',
    ])
    await pi.command('auto')
    expect(pi.sent()).toMatch(/first needle.*topic=\\"Set-up\\">\\nIn short\./)
    expect(pi.sent()).not.toContain('second needle')
  })
})

test('blocks that the first release stored are applied, searched, read and undone', async () => {
  const { sessionId, messages } = JSON.parse(readFileSync(join(FIRST_RELEASE, 'sent-by-pi.json'), 'utf8'))
  const home = homeOfFirstRelease()
  await inHome(home, async () => {
    const pi = await hostOn({ path: join(home.path, LOG_FOLDERS.pi, `${sessionId}.jsonl`) })
    expect(JSON.parse(pi.sent())).toEqual(messages)
    const [, stubbedRef] = [...pi.sent().matchAll(/reads them at (\w+)/g)].map(([, ref]) => ref)
    expect(await pi.tool({ action: 'read', ref: stubbedRef })).toContain('live build line 13')
    const found = await pi.tool({ action: 'search', query: 'line 13', block: 'c0001' })
    expect(found.match(/live \w+ line 13/g)).toEqual(['live test line 13'])
    await pi.command('undo')
    expect(JSON.parse(pi.sent())).toEqual(pi.messages())
  })
})

test("a search pages by the call that it names, masks credentials, and leaves out the tool's own calls", async () => {
  const home = new SampleHome()
  const words = Array.from({ length: 12 }, (_, at) => `needle-${'abcdefghijkl'[at].repeat(3)}`)
  const ownCall = { tool: 'verbatim_context', command: 'needle-own', output: 'needle-own' }
  const log = home.add('pi', turn(...words, ownCall, 'DB_PASSWORD=correct9horse7battery'))
  home.add('pi', turn('needle-elsewhere'))
  await inHome(home, async () => {
    const pi = await hostOn(log)
    const first = await pi.tool({ action: 'search', query: 'needle-' })
    const second = await pi.tool(JSON.parse(/More: verbatim_context\((.*)\)/.exec(first)[1]))
    expect(`${first}\n${second}`.match(/needle-\w+/g)).toEqual(words.toReversed())
    expect(await pi.tool({ action: 'search', query: 'DB_PASSWORD' })).toContain('DB_PASSWORD=[REDACTED]')
  })
})
