import { asObject, asString } from '@verbatim/log-format'

export type ToolEffect = 'read-only' | 'mutating' | 'unknown'

const MUTATING =
  /^(?:write|(?:multi|notebook)?edit|(?:apply_?)?patch|create|delete|remove|move|rename|mkdir)(?:_file)?$/i
const READING =
  /^(?:(?:notebook|todo)?read(?:_file)?|ls|list(?:_dir)?|find|glob|grep|tree|view_image|(?:web_?)?(?:fetch|search))$/i
/** A patch may stand in a script's string, where its line ends are escaped. */
const PATCH_HEADER = /\*\*\* (?:(?:Add|Update|Delete) File|Move to): ([^\n"\\`]{1,500})/g

/** By the tool's name alone, so a shell command's is unknown. */
export function effectOf(toolName: string): ToolEffect {
  return MUTATING.test(toolName) ? 'mutating' : READING.test(toolName) ? 'read-only' : 'unknown'
}

export function pathIn(args: unknown): string | undefined {
  const { file_path: file, path, notebook_path: notebook } = asObject(args)
  return asString(file ?? path ?? notebook)
}

/** The files that a call says it changes. */
export function pathsChangedBy(toolName: string, args: unknown, text: string): string[] {
  const effect = effectOf(toolName)
  const named = effect === 'mutating' ? pathIn(args) : undefined
  if (named) return [named]
  const isPatch = effect !== 'read-only' && text.includes('*** Begin Patch')
  return isPatch ? [...text.matchAll(PATCH_HEADER)].map((match) => (match[1] as string).trim()) : []
}
