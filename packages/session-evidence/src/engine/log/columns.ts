import { type SideFile, SPAN_BYTES, type ToolKind } from '@verbatim/log-format'
import { disguisesIn, SignatureWriter, shortSignatureOf } from '@verbatim/matcher'
import type { LogEntry, TextEntry } from '../block-index/entry.js'
import type { Column, RawRange } from '../block-index/segment.js'
import type { FilterFacts, LoadedBlock, StoredLine, StoredPart } from './parts.js'

/** A part that the agent cut. `end` is where its line ends. */
export type Cut = FilterFacts & Pick<StoredPart, 'sideFile' | 'wholeSeq'> & { readonly end: number }

/**
 * What a search must know of a block even if no text in it matches: the parts that the agent cut. A block with damage,
 * a spill or many cuts has `visit` in their place, and every search reads that block.
 */
export type Notes = 'visit' | readonly Cut[]

const NOTED_CUTS = 4
export const UNNAMED_TOOL = ''

/** Facts go into signatures as tags, so that the index narrows by them as it does by text. */
export const tags = {
  turn: (turnId: string): string => `turn ${turnId}`,
  source: (source: string): string => `source ${source}`,
  tool: (toolName: string): string => `tool ${toolName.toLowerCase()}`,
  /** Only for a part whose kind its tool's name does not tell. */
  kind: (kind: ToolKind): string => `kind ${kind}`,
  error: 'error',
}

/** What a block adds to the index. */
export function columnsOf({ block, lines, bytes }: LoadedBlock): { columns: Column[]; notes: Notes } {
  const notes = notesOf(lines)
  const notesJson = notes.length > 0 ? JSON.stringify(notes) : ''
  const blockJson = JSON.stringify(block)
  const { offset } = block.at
  const raw: RawRange =
    bytes && !block.spill
      ? { offset, length: bytes.length, disguises: disguisesIn(bytes) }
      : { offset, length: 0, disguises: 0 }
  // A longer log keeps full signatures throughout, so that its columns lie together in one segment.
  const isWholeSmallLog = offset === 0 && block.length < SPAN_BYTES && block.isOpen
  const full = signaturesOf(lines)
  const short = isWholeSmallLog && full.length === 1 && shortSignatureOf(full[0] as Uint8Array)
  const columns = (short ? [short] : full).map((signature, index) => ({
    signature,
    seq: block.at.seq,
    raw,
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
      if (part.toolKinds) for (const kind of part.toolKinds) writer.tag(tags.kind(kind))
      // The call that names its tool may be logged after this block is indexed.
      if (part.source === 'tool_result' && part.toolName === undefined) toolNames.add(UNNAMED_TOOL)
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
    for (const each of line.parts) {
      if (each.inSpill) return 'visit'
      if (!each.sideFile && !(each.truncated && each.wholeSeq === undefined)) continue
      const { seq, part, source, toolName, toolKinds, isError, turnId, sideFile, wholeSeq } = each
      const end = line.offset + line.length
      cuts.push({ seq, part, source, toolName, toolKinds, isError, turnId, sideFile, wholeSeq, end })
    }
  }
  return cuts.length > NOTED_CUTS ? 'visit' : cuts
}

/** The entry for a side file or a spilled part, emptied if it was made for another version. */
export function textEntryOf(entry: LogEntry, text: SideFile | FilterFacts, version?: string): TextEntry {
  const key = 'name' in text ? `file ${text.name}` : `spill ${text.seq} ${text.part}`
  entry.texts ??= {}
  const known = entry.texts[key]
  if (known && (version === undefined || known.version === version)) return known
  entry.texts[key] = {
    ...('name' in text && text),
    isSpare: known?.isSpare,
    version: version ?? '',
    slices: 0,
    digest: '',
    runs: [],
  }
  return entry.texts[key]
}

export function sideFilesOf(entry: LogEntry): SideFile[] {
  return Object.values(entry.texts ?? {}).flatMap(({ name, manifestHash, holdsBlocks }) =>
    name === undefined ? [] : { name, manifestHash, holdsBlocks },
  )
}
