import type { FoldState, Passing, SessionFacts, Stamp } from '@verbatim/log-format'

/** Consecutive columns of one segment. */
export interface Run {
  readonly segment: string
  readonly firstColumn: number
  columns: number
  /** The number of the line, or of the text's slice, that the first column starts at. */
  readonly seq: number
}

/** The column after a run's last. */
export function endOf(run: Run): number {
  return run.firstColumn + run.columns
}

/** A line's start, and the fold's state there as JSON: all that it takes to decode from that line on. */
export interface Checkpoint {
  readonly offset: number
  readonly seq: number
  readonly state: string
}

/** Some lines of a log, from line `seq`, and the CRC-32 of their bytes. */
export interface Stretch {
  readonly seq: number
  readonly offset: number
  readonly length: number
  readonly checksum: number
}

/** Checksums of a text that holds credentials, which tell nothing of their values. Refs store them, so they never change. */
export interface MaskedDigest {
  /** Of where the credentials are. */
  readonly places: number
  /** Of all the other bytes. */
  readonly words: number
}

/** A masked digest of a text's bytes before `offset`. */
export interface MaskedProgress extends MaskedDigest {
  readonly offset: number
  /** The last credential so far. It is not in `places` yet, since the next step may find that it goes on. */
  readonly lastSecret?: { readonly start: number; readonly end: number }
}

/** A side file, or a large part of a spilled record, indexed slice by slice. */
export interface TextEntry {
  /** The side file's name in the log, if it is one. */
  readonly name?: string
  readonly manifestHash?: string
  readonly holdsBlocks?: boolean
  /** The log has all of the side file's text too, so nothing is lost without it. */
  isSpare?: boolean
  /** Of the side file. The version is empty while there is none. */
  version: string
  /** How many slices are indexed. */
  slices: number
  /** Of the slices so far. */
  digest: string
  runs: Run[]
  isWhole?: boolean
  /** Absent until a ref to the text is made, and null if it holds no credential. */
  maskedDigest?: MaskedDigest | null
  /** Present while the masked digest is partly taken. */
  maskedProgress?: MaskedProgress
}

export interface FoldersWorkedIn {
  /** Those that the session was in after its `cwd`. */
  readonly otherFolders?: readonly string[]
  /** How far the log was read for its folders alone, ahead of its indexing, and the size that its file had then. */
  readonly foldersRead?: { readonly offset: number; readonly fileSize: number }
}

/** What the index knows of one log: everything up to `end`. */
export interface LogEntry {
  format: string
  formatVersion: number
  key: string
  /** As the head gives it, and then with the folders that later records name. */
  session: SessionFacts & FoldersWorkedIn & { sessionId: string }
  stamp: Stamp
  end: Checkpoint
  /** A checksum of the first and last 4 KiB before `end`. */
  edges: number
  runs: Run[]
  texts?: Record<string, TextEntry>
  /** Where its side files were found. */
  sideFolder?: string
  spills?: string[]
  /** The records that the spills stand for. */
  spilledRecords?: Stretch[]
  /** What is still to be compared with the log since it last grew, and the line at which that goes on. */
  uncheckedBytes?: number
  hasUncheckedSpills?: boolean
  checkFromSeq?: number
  /** The size of the largest record that is not spilled, if it is large. */
  largest?: number
  /** How far `prepare` has come in measuring a long line at `end`. */
  passing?: Passing
  /** A record was passed over that a call with this budget could read. */
  retryAt?: number
  /** Some block has notes: facts that a search needs even if no text in the block matches. */
  hasNotes?: boolean
  /** Some block has to be read by every search. */
  needsVisit?: boolean
  /** The last line that the fields below take account of. */
  counted: number
  turns: number
  /** Parts that the agent cut and kept nowhere. */
  cuts: number
  firstAt?: number
  lastAt?: number
  /**
   * The lines of the user's latest title and the agent's, of the first request, and of the first command before that.
   * The index holds none of their text.
   */
  titleSeq?: number
  agentTitleSeq?: number
  promptSeq?: number
  commandSeq?: number
  /** The latest command with words. It is the first request if it gets a reply, which then starts this turn. */
  unanswered?: { readonly seq: number; readonly turnId: string }
}

/** What has columns: a log, and each of its texts. */
export function ownersIn(entry: LogEntry): { runs: Run[] }[] {
  return entry.texts ? [entry, ...Object.values(entry.texts)] : [entry]
}

/** What a search of many logs needs in order to pass over one without opening it or parsing its entry. */
export interface LogSummary
  extends Readonly<Pick<LogEntry, 'format' | 'formatVersion' | 'key' | 'firstAt' | 'lastAt'>> {
  /** Without the tenant and project. */
  readonly session: LogEntry['session']
  readonly version: string
  readonly indexedBytes: number
  /** The log, and each of its texts that is there, is indexed to its end. */
  readonly isWhole: boolean
  readonly isTurnOpen: boolean
  readonly needsVisit: boolean
  /** Parts of which only a preview is left. */
  readonly previews: number
  readonly runs: readonly Run[]
  /** Absent for a log that has no side file and no spill, as most have none. */
  readonly more?: {
    readonly textRuns: readonly Run[]
    readonly sideFolder?: string
    /** The version of a side file that is missing is empty. */
    readonly sideFiles: readonly { readonly name: string; readonly version: string }[]
    readonly spills: readonly string[]
  }
}

export function isRunning({ turn }: FoldState): boolean {
  return turn === 'open' || turn === 'replied'
}

export function summaryOf(entry: LogEntry): LogSummary {
  const { format, formatVersion, key, firstAt, lastAt, stamp, end, runs, spills = [] } = entry
  const texts = Object.values(entry.texts ?? {})
  const sideFiles = texts.flatMap(({ name, version }) => (name === undefined ? [] : [{ name, version }]))
  return {
    format,
    formatVersion,
    key,
    firstAt,
    lastAt,
    session: { ...entry.session, tenantId: undefined, projectId: undefined },
    version: stamp.version,
    indexedBytes: end.offset,
    isWhole:
      runs.length > 0 &&
      end.offset === stamp.size &&
      texts.every((text) => text.isWhole || text.version === ''),
    isTurnOpen: isRunning(JSON.parse(end.state)),
    needsVisit: entry.needsVisit === true,
    previews:
      entry.cuts +
      texts.filter(({ name, version, isSpare }) => name !== undefined && version === '' && !isSpare).length,
    runs,
    more:
      texts.length + spills.length > 0
        ? { textRuns: texts.flatMap((text) => text.runs), sideFolder: entry.sideFolder, sideFiles, spills }
        : undefined,
  }
}

export function allRunsOf({ runs, more }: LogSummary): readonly Run[] {
  return more ? [...runs, ...more.textRuns] : runs
}

/** The segments and spills that a log's entry depends on. */
export function blobsOf(summary: LogSummary): string[] {
  return [...allRunsOf(summary).map((run) => run.segment), ...(summary.more?.spills ?? [])]
}
