// Indexes all of a log ahead of any search: its records, its spills and its side files.
import { LogError } from '@verbatim/log-format'
import { sideFilesOf } from './columns.js'
import { checkGrowth } from './growth-check.js'
import { type WalkedBlock, type Walker, walk } from './indexing.js'
import type { LargeText } from './large-text.js'
import type { OpenLog } from './open-log.js'
import type { StoredLine } from './parts.js'

export async function prepare(log: OpenLog, onProgress?: (indexedBytes: number) => void): Promise<void> {
  await checkGrowth(log, log.index.budget.left / 4)
  for await (const { block, lines, after } of walkRest(log)) {
    const spilledParts = block.spill ? (lines[0] as StoredLine).parts : []
    for (const part of spilledParts) await indexWhole(log, await log.texts.inSpill(part, block))
    onProgress?.(after.offset)
  }
  for (const sideFile of sideFilesOf(log.entry)) {
    const text = await log.texts.inSideFile(sideFile)
    try {
      await indexWhole(log, text)
    } catch (error) {
      // A side file that fails its hashes stays unindexed, so that every search reads it and reports it.
      if (!(error instanceof LogError)) throw error
    }
  }
}

/** Measuring a long line may take several budgets, so how far that has come is kept in the entry. */
async function* walkRest(log: OpenLog): AsyncGenerator<WalkedBlock> {
  const { entry } = log
  const walker: Walker = {
    admits: (_seq, length) => log.index.budget.affords(length),
    passing: entry.passing,
  }
  try {
    yield* walk(log, entry.end, walker)
  } finally {
    const passing = walker.passing?.offset === entry.end.offset ? walker.passing : undefined
    const hasAdvanced = passing !== undefined && passing.reached !== entry.passing?.reached
    entry.passing = passing
    if (hasAdvanced && entry.runs.length > 0) log.noteStep()
  }
}

async function indexWhole(log: OpenLog, text: LargeText | undefined): Promise<void> {
  if (!text) return
  const { notesSecrets, notesSecretsOver = Infinity } = log.options
  try {
    await text.indexAll()
    if (notesSecrets || text.reader.stamp.size > notesSecretsOver) await text.maskedDigest()
  } finally {
    await text.reader.close()
  }
}
