import type { SideFile } from '@verbatim/log-format'
import { SignatureWriter } from '@verbatim/matcher'
import type { LogEntry, TextEntry } from '../block-index/entry.js'
import type { Column } from '../block-index/segment.js'
import type { LoadedBlock, PartFacts, StoredLine } from './parts.js'

/** A part that the agent cut. `end` is where its line ends. */
export type Cut = PartFacts & { readonly end: number; readonly sideFile?: SideFile }

/** What a search must know of a block even if no text in it matches. `visit`: only reading the block will tell. */
export type Notes = 'visit' | readonly Cut[]

const NOTED_CUTS = 4

/** Facts go into signatures as tags, so that the index narrows by them as it does by text. */
export const tags = {
  turn: (turnId: string): string => `turn ${turnId}`,
  source: (source: string): string => `source ${source}`,
  tool: (toolName: string): string => `tool ${toolName.toLowerCase()}`,
  error: 'error',
}

export function columnsOf({ block, lines }: LoadedBlock): Column[] {
  const writer = new SignatureWriter()
  const cuts: Cut[] = []
  let needsVisit = false
  // Most parts repeat the facts of others, so each tag is made once.
  const [turns, sources, tools] = [
    new Set<string | undefined>(),
    new Set<string>(),
    new Set<string | undefined>(),
  ]
  for (const line of lines) {
    turns.add(line.turnId)
    if (line.damage) needsVisit = true
    for (const {
      text,
      seq,
      part,
      source,
      toolName,
      isError,
      turnId,
      truncated,
      sideFile,
      inSpill,
    } of line.parts) {
      writer.add(text)
      turns.add(turnId)
      sources.add(source)
      tools.add(toolName)
      if (isError) writer.tag(tags.error)
      if (inSpill) needsVisit = true
      if (truncated || sideFile)
        cuts.push({ seq, part, source, toolName, isError, turnId, sideFile, end: line.offset + line.length })
    }
  }
  for (const [names, tagOf] of [
    [turns, tags.turn],
    [sources, tags.source],
    [tools, tags.tool],
  ] as const) {
    for (const name of names) if (name !== undefined) writer.tag(tagOf(name))
  }
  const notes: Notes = needsVisit || cuts.length > NOTED_CUTS ? 'visit' : cuts
  const details = JSON.stringify(block)
  return writer.finish().map((signature, index) => ({
    signature,
    seq: block.at.seq,
    block: details,
    notes: index === 0 && notes.length > 0 ? JSON.stringify(notes) : '',
  }))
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
export function textEntryOf(entry: LogEntry, text: SideFile | PartFacts, version?: string): TextEntry {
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
