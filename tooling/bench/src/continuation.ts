import assert from 'node:assert/strict'
import {
  addFirstDraft,
  addRanges,
  buildAtoms,
  commit,
  keyed,
  type MessageLike,
  project,
  start,
} from '@verbatim/cli/compaction'
import { Random } from '@verbatim/sample-logs'
import { type BenchHome, turnOf } from './homes.js'
import { ms, peakMemory, row, sideBySide, times, verbatim } from './measure.js'
import { dropIndex } from './stores.js'
import { Texts } from './text.js'

const MESSAGES = 5000

export async function handoffPreview(bench: BenchHome): Promise<void> {
  let peak = 0
  const [, indexing, , preview] = await sideBySide(
    3,
    () => dropIndex(bench),
    () => verbatim(bench, 'index', '--all'),
    () => dropIndex(bench),
    () => (peak = Math.max(peak, peakMemory(bench, 'handoff', bench.first.path, '--to', 'pi', '--dry-run'))),
  )
  row(
    'Handoff preview of a 500 MiB session',
    `${ms(preview)}; **${times(preview / indexing)}** an index build's ${ms(indexing)}`,
    '2x at most',
    preview <= 2 * indexing,
  )
  row('Its peak memory', `**${peak} MiB**`, '300 MiB', peak <= 300)
}

function conversation(seed: number): MessageLike[] {
  const random = new Random(seed)
  const texts = new Texts(random)
  const messages: MessageLike[] = []
  const add = (role: string, block: object, more?: object): number =>
    messages.push({ role, content: [block], timestamp: 1.8e12 + 1000 * messages.length, ...more })
  while (messages.length < MESSAGES) {
    for (const step of turnOf(texts, random, 'inline')) {
      if ('prompt' in step) add('user', { type: 'text', text: step.prompt })
      else if ('answer' in step) add('assistant', { type: 'text', text: step.answer })
      else if ('output' in step) {
        const id = `call_${random.hex(24)}`
        add('assistant', { type: 'toolCall', id, name: step.tool, arguments: { command: step.command } })
        add('toolResult', { type: 'text', text: step.output }, { toolCallId: id })
      }
    }
  }
  return messages.slice(0, MESSAGES)
}

export async function projection(seed: number): Promise<void> {
  const original = conversation(seed)
  const atoms = buildAtoms(keyed(original).map((ref) => ({ ...ref, entryId: ref.key, textRefs: ['ref'] })))
  const planning = start({ id: 'bench', anchorEntryId: '', startedAt: '' })
  const summaries = atoms
    .slice(0, 500)
    .flatMap(({ ref, index }) =>
      index % 10 === 0 ? { startRef: ref, endRef: atoms[index + 8]?.ref ?? ref, summary: 'Done.' } : [],
    )
  const draft = addFirstDraft(addRanges(planning.draft, atoms, summaries), atoms)
  const state = commit(undefined, { ...planning, draft, atoms, reviewedRevision: draft.revision, at: '' })
  // The agent hands over a new copy for each call.
  let messages = original
  const [, projecting, stringifying] = await sideBySide(
    21,
    () => (messages = structuredClone(original)),
    () => assert.deepEqual(project(messages, state).unresolved, []),
    () => JSON.stringify(messages),
  )
  row(
    `Projection of 5,000 messages through ${state.blocks.length} blocks`,
    `${ms(projecting)}; **${times(projecting / stringifying)}** a \`JSON.stringify\`'s ${ms(stringifying)}`,
    'under 1x',
    projecting < stringifying,
  )
}
