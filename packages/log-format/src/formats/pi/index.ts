import { existsSync, realpathSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToRoot } from '../../branches.js'
import type { AgentProfile, LogFormat } from '../../format.js'
import { asObject } from '../../json.js'
import { decode } from './decode.js'
import { replaceParts, rewrite, write } from './write.js'

const agent: AgentProfile = {
  windowTokens: 200_000,
  homeVariable: 'PI_CODING_AGENT_DIR',
  defaultHome: (userHome) => join(userHome, '.pi', 'agent'),
  logPath: ({ sessionId, cwd, startedAt }, home, env) =>
    join(
      env.PI_CODING_AGENT_SESSION_DIR ||
        join(home, 'sessions', `--${cwd.replace(/^[/\\]/, '').replace(/[/\\:]/g, '-')}--`),
      `${new Date(startedAt).toISOString().replace(/[:.]/g, '-')}_${sessionId}.jsonl`,
    ),
  resumeCommand: (sessionId) => ['pi', '--session', sessionId],
}

export const pi: LogFormat = {
  name: 'pi',
  version: 1,
  copiesText: true,
  detect: (record) =>
    (record.type === 'session' && typeof record.id === 'string' && 'timestamp' in record) ||
    (record.type === 'message' && typeof asObject(record.message).role === 'string') ||
    (typeof record.type === 'string' && 'id' in record && 'parentId' in record),
  decode,
  liveBranch: (records) => pathToRoot(records, () => true),
  write,
  rewrite,
  replaceParts,
  agent,
  homes: ({ home, env }) => [
    join(env[agent.homeVariable] || agent.defaultHome(home), 'sessions'),
    ...(env.PI_CODING_AGENT_SESSION_DIR ? [env.PI_CODING_AGENT_SESSION_DIR] : []),
  ],
  callerOf: ({ env }) => env.PI_SESSION_ID,
  sideFolder: () => (existsSync(tmpdir()) ? realpathSync.native(tmpdir()) : tmpdir()),
}
