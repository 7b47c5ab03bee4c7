import type { Random } from './random.js'

/** Something that happens in a session, in no agent's terms. */
export type Step =
  /** Starts a turn. */
  | { readonly prompt: string }
  | { readonly say: string }
  /** Ends the turn. */
  | { readonly answer: string }
  | { readonly think: string }
  | { readonly summary: string }
  /** Bookkeeping of about this many bytes. */
  | { readonly noise: number }
  | ToolStep

export interface ToolStep {
  readonly output: string
  readonly tool?: string
  readonly command?: string
  readonly isError?: boolean
  /** The log keeps only the start of the output. The rest is in a side file, or lost. */
  readonly cut?: 'side-file' | 'lost'
}

/** A part that a reader must find. */
export interface Truth {
  readonly seq: number
  readonly part: number
  readonly source: string
  readonly text: string
  readonly turnId: string | undefined
  readonly toolName?: string
  readonly isError?: boolean
  readonly retained: 'full' | 'preview'
}

export type Said = Pick<Truth, 'source' | 'text' | 'toolName' | 'isError'> & { readonly retained?: 'preview' }

/** What a dialect writes with. */
export interface Pen {
  readonly random: Random
  readonly sessionId: string
  readonly cwd: string
  readonly tenantId: string
  readonly projectId: string
  /** The last line, and the number of the next. */
  readonly previous: string | undefined
  readonly seq: number
  turnId: string | undefined
  now(): number
  line(record: object, ...parts: Said[]): void
  /** `path` is relative to the log's folder, or absolute. */
  file(path: string, content: string | Buffer): void
}

/** Starts a log, and gives the function that writes each step. */
export type Dialect = (pen: Pen) => (step: Step) => void

export function callOf({ tool = 'bash', command = 'run' }: ToolStep): Said & { toolName: string } {
  return { source: 'tool_call', text: command, toolName: tool }
}

export function resultOf(step: ToolStep, text = step.output): Said {
  const { tool = 'bash', isError = false, cut } = step
  return {
    source: 'tool_result',
    text,
    toolName: tool,
    isError,
    retained: cut === 'lost' ? 'preview' : undefined,
  }
}

export function previewOf({ output }: ToolStep): string {
  return output.slice(0, 200).toWellFormed()
}
