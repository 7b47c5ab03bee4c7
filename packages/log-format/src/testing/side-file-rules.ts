import assert from 'node:assert/strict'
import type { ByteReader } from '../source/log-source.js'
import {
  assertExactRanges,
  assertHolds,
  bytesFrom,
  linesFrom,
  SIDE_FILE,
  SIDE_NAME,
  type SourceRule,
  type Trial,
} from './source-trial.js'

const PATHS = [`/elsewhere/${SIDE_NAME}`, `../${SIDE_NAME}`, `C:\\elsewhere\\${SIDE_NAME}`]
const ABSENT_NAMES = ['absent.txt', SIDE_NAME.slice(0, -1), '', '..', 'constructor']

export const SIDE_FILE_RULES: readonly SourceRule[] = [
  {
    name: 'gives exact ranges of a side file',
    needs: ['sideFiles'],
    async run(trial) {
      const reader = await sideFileOf(trial)
      assert.ok(
        reader.stamp.size === SIDE_FILE.length,
        "A side file's stamp.size must be its number of bytes.",
      )
      await assertExactRanges(reader, SIDE_FILE)
    },
  },
  {
    name: 'finds a side file by its base name alone',
    needs: ['sideFiles'],
    async run(trial) {
      for (const path of PATHS) {
        const advice = `"${path}" must name the side file ${SIDE_NAME}. Drop all up to the last / or \\ of a name.`
        const reader = await trial.openSideFile(path)
        assert.ok(reader, advice)
        await assertHolds(reader, SIDE_FILE, advice)
        assertQuickVersion(trial, path, reader.stamp.version)
      }
    },
  },
  {
    name: 'gives undefined for a side file that is absent',
    needs: ['sideFiles'],
    async run(trial) {
      for (const name of ABSENT_NAMES) {
        const reader = await trial.openSideFile(name)
        assert.ok(reader === undefined, `There is no side file "${name}", so open() must give undefined.`)
        assertQuickVersion(trial, name, undefined)
      }
    },
  },
  {
    name: "keeps one log's side files from another",
    needs: ['sideFiles'],
    async run(trial) {
      const other = await trial.fixture.create(linesFrom('other log', 1), new Map())
      assert.ok(
        (await trial.openSideFile(SIDE_NAME, other.source)) === undefined,
        "One log opened another's side file. Look a side file up by its log as well as by its name.",
      )
    },
  },
  {
    name: 'keeps the version of an unchanged side file',
    needs: ['sideFiles'],
    async run(trial) {
      const { version } = (await sideFileOf(trial)).stamp
      assert.ok(
        typeof version === 'string' && version !== '',
        "A side file's stamp.version must be a string that is not empty. To the index, an empty one means absent.",
      )
      assert.ok(
        (await sideFileOf(trial)).stamp.version === version,
        'An unchanged side file must keep its stamp.version, or it is indexed again for each search.',
      )
      assertQuickVersion(trial, SIDE_NAME, version)
    },
  },
  {
    name: 'changes the version of a rewritten side file',
    needs: ['sideFiles', 'rewriteSideFile'],
    async run(trial) {
      const { version } = (await sideFileOf(trial)).stamp
      const content = bytesFrom('other side file', SIDE_FILE.length)
      await trial.fixture.rewriteSideFile(trial.log, SIDE_NAME, content)
      const reader = await sideFileOf(trial)
      await assertHolds(reader, content, 'A new reader must see the side file as it is now.')
      assert.ok(
        reader.stamp.version !== version,
        "Change a side file's stamp.version whenever any byte changes, or a stale index hides matches.",
      )
      assertQuickVersion(trial, SIDE_NAME, reader.stamp.version)
    },
  },
]

async function sideFileOf(trial: Trial): Promise<ByteReader> {
  const reader = await trial.openSideFile(SIDE_NAME)
  assert.ok(
    reader,
    `The side file ${SIDE_NAME} was not found. Serve it from sideFiles(), or set hasSideFiles: false.`,
  )
  return reader
}

/** `SideFiles.version` is optional, and must agree with `open` where it is offered. */
function assertQuickVersion(trial: Trial, name: string, expected: string | undefined): void {
  const sideFiles = trial.sideFiles()
  if (!sideFiles?.version) return
  assert.ok(
    sideFiles.version(name) === expected,
    `version("${name}") must give, at once, the stamp.version that open() would, or undefined for an absent file.`,
  )
}
