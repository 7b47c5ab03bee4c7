import type { LogFormat } from '../format.js'
import { claudeCode } from './claude-code/index.js'
import { codex } from './codex/index.js'
import { native } from './native/index.js'
import { pi } from './pi/index.js'

export const builtInFormats: readonly LogFormat[] = [native, claudeCode, codex, pi]

/** The format with this name or alias, in any case. */
export function formatNamed<Format extends LogFormat>(
  formats: readonly Format[],
  given: string,
): Format | undefined {
  const isIt = (name: string): boolean => name.toLowerCase() === given.toLowerCase()
  return formats.find(({ name }) => isIt(name)) ?? formats.find(({ aliases }) => aliases?.some(isIt))
}
