import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { asString, type JsonObject } from '../../json.js'

const DEFAULT_PROVIDER = 'openai'

/**
 * Codex refuses to resume a session under any provider but the one in its header, and lists only sessions of the
 * present provider. Where a profile may decide the provider, or the settings are not valid, none is named, and the
 * session then resumes by its id.
 */
export function providerIn(home: string | undefined): string | undefined {
  const settings = home === undefined ? {} : settingsIn(home)
  if (!settings || settings.profile !== undefined) return undefined
  return asString(settings.model_provider) ?? DEFAULT_PROVIDER
}

/** Undefined if the file is not valid TOML. */
function settingsIn(home: string): JsonObject | undefined {
  let bytes: Buffer
  try {
    bytes = readFileSync(join(home, 'config.toml'))
  } catch {
    // A new home has no settings.
    return {}
  }
  // The build bundles the parser, and turns this `require` into its first evaluation. So a search never runs it.
  const { parse }: typeof import('smol-toml') = require('smol-toml')
  try {
    // TextDecoder drops a BOM.
    return parse(new TextDecoder().decode(bytes), { integersAsBigInt: 'asNeeded' })
  } catch {
    return undefined
  }
}
