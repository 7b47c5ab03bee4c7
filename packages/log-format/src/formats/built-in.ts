import type { LogFormat } from '../format.js'
import { claudeCode } from './claude-code/index.js'
import { codex } from './codex/index.js'
import { native } from './native/index.js'
import { pi } from './pi/index.js'

export const builtInFormats: readonly LogFormat[] = [native, claudeCode, codex, pi]
