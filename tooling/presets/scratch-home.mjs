import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

/** Names of variables that point at a person's real sessions, configuration or cache. */
const PERSONAL = /^(AWS_|CLAUDE_|CODEX_|PI_|VERBATIM_|XDG_)/

/**
 * Vitest's global set-up: tests, and the processes that they start, get an empty home and temporary folder.
 * @returns {() => void}
 */
export default function useScratchHome() {
  const scratch = mkdtempSync(join(tmpdir(), 'verbatim-test-'))
  for (const name of Object.keys(process.env)) if (PERSONAL.test(name)) delete process.env[name]
  Object.assign(process.env, { HOME: scratch, USERPROFILE: scratch, TMPDIR: scratch })
  return () => rmSync(scratch, { recursive: true, force: true })
}
