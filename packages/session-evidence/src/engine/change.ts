/** A log at one moment. `version` is any value that `===` can compare, and that changes whenever a byte does. */
export interface Sighting<Version> {
  readonly size: number
  readonly version: Version
}

/**
 * What happened to a log between two stamps. Agents only append, so any change that does not make the log longer is
 * a rewrite. Stamps cannot show that a longer log still starts with the old bytes: compare those if it matters.
 */
export function changeBetween<Version>(
  before: Sighting<Version>,
  now: Sighting<Version>,
): 'none' | 'grown' | 'rewritten' {
  if (now.size > before.size) return 'grown'
  return now.size === before.size && now.version === before.version ? 'none' : 'rewritten'
}
