export const TOOL_KINDS = ['shell', 'read', 'edit', 'search', 'web', 'agent', 'mcp', 'other'] as const
/** What a tool does, in the same words for every agent. */
export type ToolKind = (typeof TOOL_KINDS)[number]

/** The one list of all agents' tool names, in small letters. Hosts' own tools mostly have the same names. */
const NAMES = {
  shell: [
    'bash',
    'bashoutput',
    'container.exec',
    'exec_command',
    'killbash',
    'killshell',
    'local_shell',
    'monitor',
    'powershell',
    'run_command',
    'run_shell_command',
    'shell',
    'shell_command',
    'taskoutput',
    'unified_exec',
    'write_stdin',
  ],
  read: ['notebookread', 'read', 'read_file', 'view', 'view_image'],
  edit: ['apply_patch', 'edit', 'edit_file', 'multiedit', 'notebookedit', 'write', 'write_file'],
  search: ['find', 'glob', 'grep', 'grep_files', 'list_dir', 'ls', 'lsp', 'search'],
  web: ['fetch', 'web', 'web__run', 'web_fetch', 'web_search', 'webfetch', 'websearch'],
  agent: [
    'agent',
    'close_agent',
    'resume_agent',
    'send_input',
    'sendmessage',
    'spawn_agent',
    'subagent',
    'task',
    'wait_agent',
    'workflow',
  ],
} satisfies Partial<Record<ToolKind, readonly string[]>>

const KINDS_BY_NAME = new Map(
  Object.entries(NAMES).flatMap(([kind, names]) => names.map((name) => [name, kind as ToolKind] as const)),
)
const MCP_TOOL = /^mcp[_:.]|mcp_?resource/

export function isToolKind(word: string): word is ToolKind {
  return (TOOL_KINDS as readonly string[]).includes(word)
}

export function kindOfTool(toolName: string): ToolKind {
  const name = toolName.toLowerCase()
  return KINDS_BY_NAME.get(name) ?? (MCP_TOOL.test(name) ? 'mcp' : 'other')
}

/** The names that `kindOfTool` gives this kind for. Undefined if there is no end to them. */
export function toolNamesOf(kind: ToolKind): readonly string[] | undefined {
  return kind === 'mcp' || kind === 'other' ? undefined : NAMES[kind]
}

/** What a call or a result is of, the main kind first. A script can be of several. Other parts are of none. */
export function toolKindsOf(part: {
  readonly source: string
  readonly toolName?: string
  readonly toolKinds?: readonly ToolKind[]
}): readonly ToolKind[] {
  if (part.source !== 'tool_call' && part.source !== 'tool_result') return []
  return part.toolKinds ?? [kindOfTool(part.toolName ?? '')]
}
