import { basename, dirname, join, sep } from 'node:path'
import type { AgentProfile, LogFormat } from '../../format.js'
import { isObject } from '../../json.js'
import { decode } from './decode.js'
import { liveBranch } from './live-branch.js'
import { otherStores } from './other-stores.js'
import { replaceParts, rewrite, write } from './write.js'

const FOLDER_NAME_CHARS = 200

const agent: AgentProfile = {
  windowTokens: 200_000,
  homeVariable: 'CLAUDE_CONFIG_DIR',
  defaultHome: (userHome) => join(userHome, '.claude'),
  logPath: ({ sessionId, cwd }, home) => join(home, 'projects', folderNameOf(cwd), `${sessionId}.jsonl`),
  resumeCommand: (sessionId) => ['claude', '--resume', sessionId],
}

/** The name of a project's folder of logs. A long name is cut, and gets the agent's 31-multiplier hash of the whole path. */
function folderNameOf(cwd: string): string {
  const name = cwd.replace(/[^A-Za-z0-9]/g, '-')
  if (name.length <= FOLDER_NAME_CHARS) return name
  const hash = cwd.split('').reduce((sum, unit) => (Math.imul(sum, 31) + unit.charCodeAt(0)) | 0, 0)
  return `${name.slice(0, FOLDER_NAME_CHARS)}-${Math.abs(hash).toString(36)}`
}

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
  liveBranch,
  write,
  rewrite,
  replaceParts,
  agent,
  homes: ({ home, env }) => [join(env[agent.homeVariable] || agent.defaultHome(home), 'projects')],
  otherStores,
  callerOf: ({ env }) => env.CLAUDE_CODE_SESSION_ID,
  sideFolder(logPath) {
    // A sub-agent's log lies inside its session's folder, and shares the side files there.
    const subAgents = logPath.lastIndexOf(`${sep}subagents${sep}`)
    const session =
      subAgents >= 0 ? logPath.slice(0, subAgents) : join(dirname(logPath), basename(logPath, '.jsonl'))
    return join(session, 'tool-results')
  },
}
