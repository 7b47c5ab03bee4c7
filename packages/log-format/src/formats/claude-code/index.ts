import { basename, dirname, join, sep } from 'node:path'
import type { LogFormat } from '../../format.js'
import { isObject } from '../../json.js'
import { decode } from './decode.js'

export const claudeCode: LogFormat = {
  name: 'claude-code',
  version: 1,
  copiesText: true,
  detect: (record) =>
    typeof record.type === 'string' &&
    !('seq' in record) &&
    (typeof record.sessionId === 'string' ||
      ('parentUuid' in record && 'uuid' in record) ||
      (record.type === 'summary' && 'leafUuid' in record) ||
      (record.type === 'file-history-snapshot' && isObject(record.snapshot))),
  decode,
  homes: ({ home, env }) => [join(env.CLAUDE_CONFIG_DIR || join(home, '.claude'), 'projects')],
  callerOf: ({ env }) => env.CLAUDE_CODE_SESSION_ID,
  sideFolder(logPath) {
    // A sub-agent's log lies inside its session's folder, and shares the side files there.
    const subAgents = logPath.lastIndexOf(`${sep}subagents${sep}`)
    const session =
      subAgents >= 0 ? logPath.slice(0, subAgents) : join(dirname(logPath), basename(logPath, '.jsonl'))
    return join(session, 'tool-results')
  },
}
