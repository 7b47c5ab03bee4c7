// The user's slash commands and `!` commands. The log does not say whether one is a request to the model.
import type { DecodedRecord, FoldState, Part } from '../../format.js'
import { ownState, remember } from './own-state.js'
import { isCut } from './results.js'
import { noticedOutputOf, persistedFileOf } from './side-files.js'

/** The agent's own commands, which take arguments and ask nothing of the model. */
const LOCAL_COMMANDS = new Set(
  'add-dir agents cd clear color compact config context copy cost effort exit export fast hooks ide login logout mcp memory model output-style permissions plugin plugins rename resume sandbox status theme usage'
    .split(' ')
    .map((name) => `/${name}`),
)
const SHELL_TOOL = 'Bash'
const ENTITIES: Readonly<Record<string, string>> = { '&lt;': '<', '&gt;': '>', '&amp;': '&' }
const ENTITY = /&(?:lt|gt|amp);/g
const OUTPUT_TAG = /<\/?bash-std(?:out|err)>/g

function inside(text: string, tag: string): string {
  const start = text.indexOf(`<${tag}>`)
  const end = text.lastIndexOf(`</${tag}>`)
  return start < 0 || end < start ? '' : text.slice(start + tag.length + 2, end).trim()
}

/** The command as it was typed, if that is what a text is. */
export function commandIn(text: string): string | undefined {
  if (text.startsWith('<bash-input>')) return `!${inside(text, 'bash-input')}`
  if (!text.startsWith('<command-')) return undefined
  const name = inside(text, 'command-name')
  return name ? `${name.startsWith('/') ? '' : '/'}${name} ${inside(text, 'command-args')}`.trim() : undefined
}

/** The turn of a command that may or may not get a reply. */
export function commandTurnOf(command: string, id: string | undefined, state: FoldState): string | null {
  const name = command.split(/\s/, 1)[0] as string
  const isLocal = LOCAL_COMMANDS.has(name)
  const holdsRecords = !isLocal && (command.startsWith('!') || command !== name)
  const mayStartTurn = holdsRecords || (!isLocal && state.turn !== 'open')
  remember(state, { command: id !== undefined && mayStartTurn ? { id, holdsRecords } : undefined })
  return holdsRecords ? (id ?? null) : null
}

/** The turn of a record that lies between a command and any reply to it. */
export function awaitedTurn(state: FoldState): string | undefined {
  const { command } = ownState(state)
  return command?.holdsRecords ? command.id : undefined
}

/** Stops waiting for a reply to a command, and gives the id of the turn that such a reply starts. */
export function takeAwaitedTurn(state: FoldState): string | undefined {
  const { command } = ownState(state)
  if (command) remember(state, { command: undefined })
  return command?.id
}

/** The output of a `!` command. The agent escapes it as HTML, so what was printed is an extra. */
export function fromShellOutput(text: string): Pick<DecodedRecord, 'parts' | 'extras' | 'isUserCommand'> {
  const printed = text
    .split(OUTPUT_TAG)
    .filter(Boolean)
    .join('\n')
    .replace(ENTITY, (entity) => ENTITIES[entity] as string)
  const output: Part = {
    source: 'tool_result',
    toolName: SHELL_TOOL,
    text: printed,
    truncated: isCut(printed),
  }
  const persisted = persistedFileOf(printed)
  const noticed = noticedOutputOf(printed)
  return {
    parts: [{ source: 'tool_result', toolName: SHELL_TOOL, text, isMirror: true }],
    extras: [
      persisted ? { ...output, sideFile: persisted, truncated: true } : output,
      ...(noticed ? [{ ...noticed, toolName: SHELL_TOOL }] : []),
    ],
    isUserCommand: true,
  }
}
