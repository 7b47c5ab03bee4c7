import assert from 'node:assert/strict'
import { isDeepStrictEqual } from 'node:util'
import type { ByteReader, Stamp } from '../source/log-source.js'
import {
  assertExactRanges,
  assertHolds,
  hasCode,
  LOG,
  linesFrom,
  outcomeOf,
  type SourceRule,
  type Trial,
} from './source-trial.js'

const MORE = linesFrom('more', 150)
const CUT_LOG = linesFrom('log', 3)
/** Only one byte differs, so a version made of the size, the start or the end misses it. */
const EDITED_LOG = Buffer.from(LOG)
EDITED_LOG.write('0', LOG.indexOf('f', 150_000))

export const READING_RULES: readonly SourceRule[] = [
  {
    name: 'has a name of its own',
    async run({ fixture, log }) {
      const { name } = log.source
      const other = await fixture.create(MORE, new Map())
      assert.ok(
        typeof name === 'string' && name !== '' && name !== other.source.name,
        'Give each log a name that no other log has. The index is kept under it.',
      )
    },
  },
  {
    name: 'gives exactly the range that is asked for',
    run: async (trial) => assertExactRanges(await trial.open(), LOG),
  },
  {
    name: 'has the same plain stamp while nothing changes',
    async run(trial) {
      const reader = await trial.open()
      const { size, identity, version } = reader.stamp
      assert.ok(size === LOG.length, `stamp.size must be the number of bytes, ${LOG.length}, as a number.`)
      assert.ok(
        typeof identity === 'string' && typeof version === 'string',
        'stamp.identity and stamp.version must be strings. The index keeps them as JSON.',
      )
      assert.ok(
        isSameStamp(await reader.currentStamp(), reader.stamp),
        'currentStamp() must equal stamp while the log is unchanged, or every search fails with log_changed.',
      )
      assert.ok(
        isSameStamp((await trial.open()).stamp, reader.stamp),
        'Two readers of an unchanged log must have equal stamps. Take them from the store, not from the clock.',
      )
    },
  },
  {
    name: 'opens an empty log',
    async run(trial) {
      const advice = 'A log with no bytes yet must open, with a size of 0.'
      const { source } = await trial.fixture.create(Buffer.alloc(0), new Map())
      const reader = await trial.open(source).catch((error) => assert.fail(`${advice} (${error})`))
      await assertHolds(reader, Buffer.alloc(0), advice)
    },
  },
  {
    name: 'serves several readers and reads at once',
    async run(trial) {
      const [first, second] = await Promise.all([trial.open(), trial.open()])
      const reads = [first, second, first, second].map(async (reader, at) => {
        const offset = 50_000 * at
        return { offset, bytes: await reader.read(offset, 70_000) }
      })
      for (const { offset, bytes } of await Promise.all(reads)) {
        assert.ok(
          LOG.subarray(offset, offset + 70_000).equals(bytes),
          'Reads that overlap in time got mixed up. Keep no shared position, and give each read its own Buffer.',
        )
      }
      await trial.close(first)
      await assertHolds(second, LOG, 'Closing one reader broke another. Release only what that reader holds.')
    },
  },
]

export const CHANGE_RULES: readonly SourceRule[] = [
  {
    name: 'keeps an open reader as it was when the log grows',
    needs: ['append'],
    async run(trial) {
      const reader = await trial.open()
      const opened = { ...reader.stamp }
      await trial.fixture.append(trial.log, Buffer.from(MORE))
      const now = await reader.currentStamp()
      assert.ok(
        isSameStamp(reader.stamp, opened),
        "A reader's stamp changed. Take it once, in open(), and report changes only by currentStamp().",
      )
      await assertHolds(reader, LOG, 'An open reader must still give its bytes after an append.')
      const hasGrown = now.size === LOG.length + MORE.length && now.version !== opened.version
      assert.ok(
        hasGrown || isSameStamp(now, opened),
        'After an append, currentStamp() must give the new size with the new version, or growth looks like a rewrite.',
      )
    },
  },
  {
    name: 'keeps its identity and changes its version when it is appended to',
    needs: ['append'],
    async run(trial) {
      const before = await stampNow(trial)
      await trial.fixture.append(trial.log, Buffer.from(MORE))
      const after = await reopened(trial, Buffer.concat([LOG, MORE]))
      assert.ok(
        after.version !== before.version,
        'Change stamp.version on an append, or new lines are never indexed.',
      )
      assert.ok(
        after.identity === before.identity,
        'Keep stamp.identity on an append, or the whole log is indexed again each time.',
      )
    },
  },
  {
    name: 'changes its version when it is rewritten or cut short',
    needs: ['rewrite'],
    async run(trial) {
      const versions = new Set([(await stampNow(trial)).version])
      for (const content of [EDITED_LOG, CUT_LOG]) {
        await trial.fixture.rewrite(trial.log, Buffer.from(content))
        const { version } = await reopened(trial, content)
        assert.ok(
          !versions.has(version),
          'Change stamp.version whenever any byte changes, even at the same size, or a stale index hides matches.',
        )
        versions.add(version)
      }
    },
  },
  {
    name: 'never passes off rewritten bytes as those that were opened',
    needs: ['rewrite'],
    async run(trial) {
      const reader = await trial.open()
      await trial.fixture.rewrite(trial.log, Buffer.from(EDITED_LOG))
      if (await givesOwnBytesOrRefuses(reader)) return
      assert.ok(
        (await reader.currentStamp()).version !== reader.stamp.version,
        'An open reader gave rewritten bytes, and currentStamp() hid the change. Ask the store each time it is called.',
      )
    },
  },
  {
    name: 'refuses a range that was cut off',
    needs: ['rewrite'],
    async run(trial) {
      const reader = await trial.open()
      await trial.fixture.rewrite(trial.log, Buffer.from(CUT_LOG))
      assert.ok(await givesOwnBytesOrRefuses(reader), GONE_ADVICE)
    },
  },
  {
    name: 'refuses a range that was lost',
    needs: ['lose'],
    async run(trial) {
      const reader = await trial.open()
      await trial.fixture.lose(trial.log)
      assert.ok(await givesOwnBytesOrRefuses(reader), GONE_ADVICE)
    },
  },
  {
    name: 'changes its identity when another log takes its place',
    needs: ['replace'],
    async run(trial) {
      const before = await stampNow(trial)
      const longer = Buffer.concat([EDITED_LOG, MORE])
      await trial.fixture.replace(trial.log, longer)
      const after = await reopened(trial, longer)
      assert.ok(
        after.identity !== before.identity && after.version !== before.version,
        'Give a log that replaces another a new stamp.identity and version, or it is taken for the old one, grown.',
      )
    },
  },
  {
    name: 'says when the log is missing',
    needs: ['remove'],
    async run(trial) {
      await trial.fixture.remove(trial.log)
      assert.ok(
        hasCode(await outcomeOf(() => trial.open()), 'log_not_found'),
        "open() of a missing log must throw a LogError with the code 'log_not_found'. An empty log means no matches.",
      )
    },
  },
]

const GONE_ADVICE =
  "A read of bytes that are gone must throw a LogError with the code 'log_changed'. Never give fewer or other bytes."

function isSameStamp(a: Stamp, b: Stamp): boolean {
  return a.size === b.size && a.identity === b.identity && a.version === b.version
}

async function stampNow(trial: Trial): Promise<Stamp> {
  const reader = await trial.open()
  const stamp = { ...reader.stamp }
  await trial.close(reader)
  return stamp
}

/** The stamp of a new reader, which must hold `content`. */
async function reopened(trial: Trial, content: Buffer): Promise<Stamp> {
  const reader = await trial.open()
  await assertHolds(
    reader,
    content,
    'A new reader must see the log as it is now. Ask the store in each open().',
  )
  return { ...reader.stamp }
}

/** A reader that holds a snapshot may go on giving it. */
async function givesOwnBytesOrRefuses(reader: ByteReader): Promise<boolean> {
  const outcome = await outcomeOf(() => reader.read(0, LOG.length))
  return isDeepStrictEqual(outcome, LOG) || hasCode(outcome, 'log_changed')
}
