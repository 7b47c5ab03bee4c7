import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  addFirstDraft,
  addRanges,
  applySelection,
  buildAtoms,
  checkSummary,
  commit,
  inventory,
  isProtected,
  keepAtoms,
  keyed,
  locate,
  metricsOf,
  normalizeSelection,
  PlanningLock,
  project,
  projectRefs,
  removeRange,
  sizesOf,
  start,
  undo,
  updateRange,
} from './index.js'

const user = (content) => ({ role: 'user', content })
const say = (text) => ({ role: 'assistant', content: [{ type: 'text', text }] })
const calls = (ids, command = 'ls') => ({
  role: 'assistant',
  content: ids.map((id) => ({ type: 'toolCall', id, name: 'bash', arguments: { command } })),
})
const result = (toolCallId, text, isError = false) => ({
  role: 'toolResult',
  toolCallId,
  isError,
  content: [{ type: 'text', text }],
})
const refsOf = (messages) =>
  keyed(messages).map((ref, at) => ({
    ...ref,
    entryId: `e${at}`,
    textRefs: [`text-${at}`],
    callRefs: Object.fromEntries([ref.message.content].flat().map(({ id }) => [id, `call-${at}`])),
  }))
const atomsOf = (messages, state?) => buildAtoms(projectRefs(refsOf(messages), state).messages)
const planning = start({ id: 't', anchorEntryId: 'e', startedAt: '' })
const committed = (state, draft, atoms, reviewedRevision = draft.revision) =>
  commit(state, { ...planning, draft, atoms, reviewedRevision, at: '' })
const span = (from, to, summary?) => ({ startRef: `a000${from}`, endRef: `a000${to}`, summary })
const codeOf = (work) => {
  try {
    return work()
  } catch (error) {
    return error.code
  }
}

const MESSAGES = [
  user('One'),
  calls(['x', 'y'], 'cat src/a.ts'),
  result('y', 'TypeError: no such thing', true),
  result('x', 'needle'),
  say('Fixed.'),
  result('stray', 'orphan'),
  user('Two'),
  calls(['z']),
  user('Three'),
]
const ATOMS = atomsOf(MESSAGES)

test('calls and their results are one atom, and halves are protected', () => {
  expect(ATOMS.map((atom) => `${atom.kind} ${atom.messages.length}${isProtected(atom) ? '!' : ''}`)).toEqual([
    'user 1',
    'tool_exchange 3',
    'assistant 1',
    'orphan_tool_result 1!',
    'user 1',
    'tool_exchange 1!',
    'user 1',
  ])
})

test('metrics count code points and measure images', () => {
  const gif = Buffer.from('GIF89a\x03\x00\x02\x00\x00\x00\x00;', 'latin1').toString('base64')
  expect(
    metricsOf([
      user([
        { type: 'text', text: 'a😀' },
        { type: 'image', mimeType: 'image/gif', data: gif },
      ]),
    ]),
  ).toEqual({
    contentChars: 2,
    imageCount: 1,
    images: [{ index: 0, mimeType: 'image/gif', payloadBytes: 14, width: 3, height: 2 }],
  })
})

test("the inventory pages without gaps, and shows no text but the user's", () => {
  const first = inventory(ATOMS, planning.transaction, { pageSize: 2 })
  const second = inventory(ATOMS, planning.transaction, { pageSize: 2, cursor: first.nextCursor })
  expect([...first.groups, ...second.groups].map(({ label, atomCount }) => [label, atomCount])).toEqual([
    ['One', 4],
    ['Two', 2],
    ['Three', 1],
  ])
  expect([
    second.nextCursor,
    first.totals.protectedAtomCount,
    JSON.stringify(first).includes('needle'),
  ]).toEqual([null, 2, false])
  expect(codeOf(() => inventory(ATOMS, planning.transaction, { cursor: 'junk' }))).toBe('invalid_query')
})

test('locate looks where the source says', () => {
  const found = (query) => locate(ATOMS, query).hits.map(({ ref }) => ref)
  expect([
    found({ pattern: 'NEEDLE', source: 'tool_result' }),
    found({ pattern: 'a.ts', source: 'tool_result' }),
  ]).toEqual([['a0002'], []])
  expect(found({ toolName: 'BASH', direction: 'newest' })).toEqual(['a0006', 'a0002'])
  expect(codeOf(() => locate(ATOMS, {}))).toBe('invalid_query')
})

test('a selection loses what is kept or protected, and spares the summaries that it still covers', () => {
  const runs = normalizeSelection(ATOMS, [span(1, 5), span(2, 3)], ['a0002'])
  expect(runs.map(({ startRef, endRef }) => startRef + endRef)).toEqual([
    'a0001a0001',
    'a0003a0003',
    'a0005a0005',
  ])
  const draft = addRanges(planning.draft, ATOMS, [span(1, 1, 'first'), span(2, 3, 'second')])
  expect(applySelection(draft, ATOMS, [span(1, 5)]).ranges.map(({ id, summary }) => id + summary)).toEqual([
    'd1first',
    'd2second',
    'd3',
  ])
  expect(keepAtoms(draft, ATOMS, ['a0003']).ranges.map(({ id, summary }) => id + summary)).toEqual([
    'd1first',
    'd3second',
  ])
})

test('a plan refuses what is wrong, and a commit what was not reviewed', () => {
  const pending = addRanges(planning.draft, ATOMS, [span(2, 3)])
  const ready = updateRange(pending, ATOMS, 'd1', { summary: 'Done.' })
  expect(
    [
      () => addRanges(ready, ATOMS, [span(3, 5)]),
      () => addRanges(ready, ATOMS, [span(1, 2)]),
      () => addRanges(ready, ATOMS, [span(7, 5)]),
      () => removeRange(ready, 'd9'),
      () => committed(undefined, pending, ATOMS),
      () => committed(undefined, planning.draft, ATOMS),
      () => committed(undefined, ready, ATOMS, pending.revision),
      () => committed(undefined, ready, atomsOf(MESSAGES.with(4, say('Other.')))),
    ].map(codeOf),
  ).toEqual([
    'protected_atom',
    'invalid_range',
    'invalid_range',
    'unknown_id',
    'not_ready',
    'not_ready',
    'stale_review',
    'stale_review',
  ])
})

test('a block lists what is inside it, and is reported once its messages change', () => {
  const state = committed(undefined, addRanges(planning.draft, ATOMS, [span(2, 3, 'Looked.')]), ATOMS)
  expect(project(MESSAGES, state).messages[1].content).toMatch(
    /Looked\.\nCommands:\n- cat src\/a\.ts \(text-3\).*Errors:\n- TypeError: no such thing \(text-2\)/s,
  )
  const changed = MESSAGES.with(3, result('x', 'changed'))
  expect(project(changed, state)).toEqual({ messages: changed, unresolved: ['c0001'] })
})

test('the check flags only what the source does not hold', () => {
  const source = 'src/app.ts:120 failed after 1500 ms: "connection   refused"'
  expect(
    checkSummary('In src/app.ts:120, after 1,500 ms and 3 tries: `connection refused`, and/or so.', source),
  ).toEqual([])
  expect(checkSummary('In lib/app.ts, after 150 ms: "timed out"', source).map(({ text }) => text)).toEqual([
    'lib/app.ts',
    '150',
    'timed out',
  ])
})

test("neither side can take or free the other's lock", () => {
  const lock = new PlanningLock()
  lock.acquire('agent')
  lock.acquire('agent')
  lock.release('ui')
  expect(codeOf(() => lock.acquire('ui'))).toBe('locked')
  lock.release('agent')
  lock.acquire('ui')
  expect(lock.owner).toBe('ui')
})

const body = fc.constantFrom('same', 'other', 'large '.repeat(200))
const piece = fc.oneof(
  body.map((text) => () => [user(text)]),
  body.map((text) => () => [say(text)]),
  fc.tuple(body, body, fc.nat(2)).map(([command, text, answers]) => (n) => [
    calls([`a${n}`, `b${n}`], command),
    ...[`b${n}`, `a${n}`].slice(0, answers).map((id) => result(id, text)),
  ]),
)

test('over two commits, calls stay paired, other text stays as it is, sizes are true, and undo restores all', async () => {
  const picks = fc.array(fc.tuple(fc.nat(), fc.nat(4)), { maxLength: 4 })
  const unpaired = (messages) => buildAtoms(keyed(messages)).filter((atom) => !atom.protocolClosed).length
  await fc.assert(
    fc.property(
      fc.array(piece, { minLength: 1, maxLength: 40, size: 'max' }),
      fc.tuple(picks, picks),
      (pieces, rounds) => {
        const messages = pieces.flatMap((make, n) => make(n))
        const original = structuredClone(messages)
        let state: ReturnType<typeof commit> | undefined
        for (const round of rounds) {
          const atoms = atomsOf(messages, state)
          const open = atoms.filter((atom) => !isProtected(atom))
          const spans =
            open.length === 0
              ? []
              : round.map(([at, more]) => ({
                  startRef: open[at % open.length].ref,
                  endRef: (open[(at % open.length) + more] ?? open.at(-1)).ref,
                }))
          const ranges = normalizeSelection(atoms, spans).map((each) => ({ ...each, summary: 'Summed up.' }))
          const draft = addFirstDraft(addRanges(planning.draft, atoms, ranges), atoms)
          if (draft.ranges.length === 0) continue
          state = committed(state, draft, atoms)
          const projected = project(messages, state)
          expect([projected.unresolved, unpaired(projected.messages)]).toEqual([[], unpaired(messages)])
          expect(metricsOf(projected.messages).contentChars).toBe(sizesOf(draft, atoms).projectedContentChars)
          const touched = new Set(
            state.blocks.flatMap((block) => block.stubs?.map(({ key }) => key) ?? block.messageKeys),
          )
          expect(projected.messages.filter((message) => messages.includes(message))).toEqual(
            keyed(messages).flatMap(({ key, message }) => (touched.has(key) ? [] : message)),
          )
        }
        expect(
          project(
            messages,
            state &&
              undo(
                state,
                state.blocks.map(({ id }) => id),
              ),
          ).messages,
        ).toEqual(original)
      },
    ),
    { seed: 9, numRuns: 300 },
  )
})
