import type { SideFile } from '@verbatim/log-format'
import { SignatureWriter } from '@verbatim/matcher'
import type { LogEntry, TextEntry } from '../block-index/entry.js'
import type { Column } from '../block-index/segment.js'
import type { FilterFacts, LoadedBlock, StoredLine } from './parts.js'

/** A part that the agent cut. `end` is where its line ends. */
export type Cut = FilterFacts & { readonly end: number; readonly sideFile?: SideFile }

/**
 * What a search must know of a block even if no text in it matches: the parts that the agent cut. A block with damage,
 * a spill or many cuts has `visit` in their place, and every search reads that block.
 */
export type Notes = 'visit' | readonly Cut[]

const NOTED_CUTS = 4

/** Facts go into signatures as tags, so that the index narrows by them as it does by text. */
export const tags = {
  turn: (turnId: string): string => `turn ${turnId}`,
  source: (source: string): string => `source ${source}`,
  tool: (toolName: string): string => `tool ${toolName.toLowerCase()}`,
  error: 'error',
}

/** What a block adds to the index. */
export function columnsOf({ block, lines }: LoadedBlock): { columns: Column[]; notes: Notes } {
  const notes = notesOf(lines)
  const notesJson = notes.length > 0 ? JSON.stringify(notes) : ''
  const blockJson = JSON.stringify(block)
  const columns = signaturesOf(lines).map((signature, index) => ({
    signature,
    seq: block.at.seq,
    block: blockJson,
    notes: index === 0 ? notesJson : '',
  }))
  return { columns, notes }
}

function signaturesOf(lines: readonly StoredLine[]): Uint8Array[] {
  const writer = new SignatureWriter()
  // Most parts repeat the facts of others, so each tag is made once.
  const turnIds = new Set<string | undefined>()
  const sources = new Set<string>()
  const toolNames = new Set<string | undefined>()
  for (const line of lines) {
    turnIds.add(line.turnId)
    for (const part of line.parts) {
      writer.add(part.text)
      turnIds.add(part.turnId)
      sources.add(part.source)
      toolNames.add(part.toolName)
      if (part.isError) writer.tag(tags.error)
    }
  }
  for (const turnId of turnIds) if (turnId !== undefined) writer.tag(tags.turn(turnId))
  for (const source of sources) writer.tag(tags.source(source))
  for (const toolName of toolNames) if (toolName !== undefined) writer.tag(tags.tool(toolName))
  return writer.finish()
}

function notesOf(lines: readonly StoredLine[]): Notes {
  const cuts: Cut[] = []
  for (const line of lines) {
    if (line.damage) return 'visit'
    for (const { seq, part, source, toolName, isError, turnId, truncated, sideFile, inSpill } of line.parts) {
      if (inSpill) return 'visit'
      if (truncated || sideFile)
        cuts.push({ seq, part, source, toolName, isError, turnId, sideFile, end: line.offset + line.length })
    }
  }
  return cuts.length > NOTED_CUTS ? 'visit' : cuts
}

/** Adds a line to the entry's summary of the log. A line that is indexed again is not counted again. */
export function tally(entry: LogEntry, line: StoredLine): void {
  if (line.seq <= entry.counted || line.records.length === 0) return
  entry.counted = line.seq
  for (const { startsTurn, recordedAt, session } of line.records) {
    if (startsTurn) entry.turns++
    if (recordedAt !== undefined) {
      entry.firstAt = Math.min(entry.firstAt ?? recordedAt, recordedAt)
      entry.lastAt = Math.max(entry.lastAt ?? recordedAt, recordedAt)
    }
    if (entry.session.cwd === undefined && session?.cwd)
      entry.session = { ...entry.session, cwd: session.cwd }
    if (session?.title) entry.titleSeq = line.seq
  }
  for (const { source, truncated, sideFile, turnId } of line.parts) {
    if (source === 'user_message' && turnId !== undefined) entry.promptSeq ??= line.seq
    if (sideFile) textEntryOf(entry, sideFile)
    else if (truncated) entry.cuts++
  }
}

/** The entry for a side file or a spilled part, emptied if it was made for another version. */
export function textEntryOf(entry: LogEntry, text: SideFile | FilterFacts, version?: string): TextEntry {
  const key = 'name' in text ? `file ${text.name}` : `spill ${text.seq} ${text.part}`
  entry.texts ??= {}
  const known = entry.texts[key]
  if (known && (version === undefined || known.version === version)) return known
  entry.texts[key] = { ...('name' in text && text), version: version ?? '', slices: 0, digest: '', runs: [] }
  return entry.texts[key]
}

export function sideFilesOf(entry: LogEntry): SideFile[] {
  return Object.values(entry.texts ?? {}).flatMap(({ name, manifestHash }) =>
    name === undefined ? [] : { name, manifestHash },
  )
}
