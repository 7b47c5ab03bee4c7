import { inert } from '@verbatim/text-evidence/display'
import type { MessageLike, SessionEntryLike } from '../compaction/types.js'

// As much of pi's extension interface (1.11) as is used here. Its own package is far too large to depend on for types.

export interface PiContext {
  readonly hasUI: boolean
  readonly ui: {
    select(title: string, options: string[]): Promise<string | undefined>
    confirm(title: string, message: string): Promise<boolean>
    editor(title: string, prefill?: string): Promise<string | undefined>
    notify(message: string, type?: 'info' | 'warning' | 'error'): void
  }
  readonly sessionManager: {
    getSessionFile(): string | undefined
    getLeafId(): string | null
    getBranch(): SessionEntryLike[]
    buildSessionProjection(): { entries: { sourceEntry: SessionEntryLike; messages: MessageLike[] }[] }
  }
  getContextUsage(): { tokens: number | null; contextWindow: number; percent: number | null } | undefined
}

/** Only a command gets these, which is why the model cannot commit. */
export interface PiCommandContext extends PiContext {
  waitForIdle(): Promise<void>
  navigateTree(entryId: string, options: { summarize: boolean }): Promise<{ cancelled: boolean }>
}

export interface Pi {
  on(
    event: 'context',
    handler: (
      event: { messages: MessageLike[] },
      context: PiContext,
    ) => { messages: MessageLike[] } | undefined,
  ): void
  on(event: 'agent_settled', handler: () => void): void
  appendEntry(customType: string, data: unknown): void
  sendUserMessage(text: string): void
  registerCommand(
    name: string,
    command: { description: string; handler(args: string, context: PiCommandContext): Promise<void> },
  ): void
  registerTool(tool: {
    name: string
    label: string
    description: string
    parameters: object
    execute(
      id: string,
      input: unknown,
      signal: AbortSignal | undefined,
      onUpdate: unknown,
      context: PiContext,
    ): Promise<{ content: unknown; details: undefined }>
  }): void
}

export function tell({ hasUI, ui }: PiContext, message: string, type?: 'warning' | 'error'): void {
  if (hasUI) ui.notify(inert(message), type)
  else console.error(inert(message))
}
