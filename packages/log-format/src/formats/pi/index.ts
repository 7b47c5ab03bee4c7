import { existsSync, realpathSync } from 'node:fs'
import { homedir, tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToRoot } from '../../branches.js'
import type { AgentProfile, LogFormat } from '../../format.js'
import { asObject } from '../../json.js'
import { decode } from './decode.js'
import { agentHomeOf, chosenFolders, defaultHome, HOME_VARIABLE, homes } from './homes.js'
import { leftOut } from './left-out.js'
import { replaceParts, rewrite, write } from './write.js'

/** Other agents link their records by `id` and `parentId` too, so a link alone proves nothing. */
const LINKED_TYPES = new Set<unknown>([
  'branch_summary',
  'compaction',
  'context_edit',
  'custom',
  'custom_message',
  'label',
  'model_change',
  'session_info',
  'thinking_level_change',
])

function projectFolderName(cwd: string): string {
  return `--${cwd.replace(/^[/\\]/, '').replace(/[/\\:]/g, '-')}--`
}

const agent: AgentProfile = {
  windowTokens: 200_000,
  homeVariable: HOME_VARIABLE,
  defaultHome,
  homeIn: agentHomeOf,
  logPath: ({ sessionId, cwd, startedAt }, home, env) =>
    join(
      chosenFolders(home, { home: env.HOME || homedir(), env, cwd })[0] ??
        join(home, 'sessions', projectFolderName(cwd)),
      `${new Date(startedAt).toISOString().replace(/[:.]/g, '-')}_${sessionId}.jsonl`,
    ),
  resumeCommand: (sessionId) => ['pi', '--session', sessionId],
}

export const pi: LogFormat = {
  name: 'pi',
  version: 2,
  copiesText: true,
  cutMarks: ['truncated', 'fullOutputPath'],
  claimsFirstRecord: true,
  detect: (record) =>
    (record.type === 'session' &&
      typeof record.id === 'string' &&
      ('timestamp' in record || ('version' in record && 'cwd' in record))) ||
    (record.type === 'message' && typeof asObject(record.message).role === 'string') ||
    (LINKED_TYPES.has(record.type) && 'id' in record && 'parentId' in record),
  decode,
  leftOut,
  liveBranch: (records) => pathToRoot(records, () => true),
  write,
  rewrite,
  replaceParts,
  agent,
  homes,
  projectFolderName,
  callerOf: ({ env }) => env.PI_SESSION_ID,
  sideFolder: () => (existsSync(tmpdir()) ? realpathSync.native(tmpdir()) : tmpdir()),
}
