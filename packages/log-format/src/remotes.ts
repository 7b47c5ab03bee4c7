const URL_FORM = /^[a-z][a-z+]*:\/\/(?:[^/]*@)?([^/:]+)(?::\d+)?\/+([^?#]+)/i
const SCP_FORM = /^(?:[^@/]+@)?([^/:@]{2,}):\/?([^?#]+)/
const MAX_UNITS = 512

/**
 * A git remote as `host/path`, which is the same over HTTPS and SSH and holds no credential. Undefined for a remote
 * that is a local path.
 */
export function remoteOf(url: unknown): string | undefined {
  if (typeof url !== 'string' || url.length > MAX_UNITS) return undefined
  const [, host, path] = (url.includes('://') ? URL_FORM : SCP_FORM).exec(url.trim()) ?? []
  return path && `${host}/${path.replace(/(?:\.git)?\/?$/, '')}`.toLowerCase()
}
