import { readFileSync } from 'node:fs'
import { join } from 'node:path'

/**
 * Codex refuses to resume a session under any provider but the one in its header, and lists only sessions of the
 * present one. Where a profile may decide which that is, none is named, and a session then resumes by its id.
 */
export function providerIn(home: string | undefined): string | undefined {
  let config = ''
  try {
    config = home === undefined ? '' : readFileSync(join(home, 'config.toml'), 'utf8')
  } catch {
    // A new home has no settings.
  }
  const [top = ''] = config.split(/^\s*\[/m)
  if (/^\s*profile\s*=/m.test(top)) return undefined
  return /^\s*model_provider\s*=\s*["']([^"']+)/m.exec(top)?.[1] ?? 'openai'
}
