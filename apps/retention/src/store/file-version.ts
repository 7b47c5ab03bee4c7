import { statSync } from 'node:fs'
import { versionOf } from '@verbatim/log-format'

/** Empty if there is no such file. */
export function versionAt(path: string): string {
  try {
    return versionOf(statSync(path))
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes(Object(error).code)) return ''
    throw error
  }
}
