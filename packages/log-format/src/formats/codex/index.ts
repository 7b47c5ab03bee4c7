import { join } from 'node:path'
import type { AgentProfile, LogFormat } from '../../format.js'
import { asString, isObject } from '../../json.js'
import { decode, isBareHeader } from './decode.js'
import { leftOut } from './left-out.js'
import { liveBranch } from './live-branch.js'
import { otherStores } from './other-stores.js'
import { titlesBeside } from './titles.js'
import { replaceParts, rewrite, write } from './write.js'

const TYPES = new Set<unknown>(['session_meta', 'response_item', 'event_msg', 'turn_context', 'compacted'])

const agent: AgentProfile = {
  windowTokens: 258_400,
  homeVariable: 'CODEX_HOME',
  defaultHome: (userHome) => join(userHome, '.codex'),
  logPath({ sessionId, startedAt }, home) {
    const local = new Date(startedAt - new Date(startedAt).getTimezoneOffset() * 60_000).toISOString()
    const name = `rollout-${local.slice(0, 19).replaceAll(':', '-')}-${sessionId}.jsonl`
    return join(home, 'sessions', ...local.slice(0, 10).split('-'), name)
  },
  resumeCommand: (sessionId) => ['codex', 'resume', sessionId],
}

export const codex: LogFormat = {
  name: 'codex',
  version: 3,
  copiesText: true,
  cutMarks: [' truncated', '[... omitted '],
  detect: (record) => (TYPES.has(record.type) && isObject(record.payload)) || isBareHeader(record),
  decode,
  leftOut,
  liveBranch,
  write,
  rewrite,
  replaceParts,
  agent,
  titlesBeside,
  cwdField: 'cwd',
  otherStores,
  callerOf: ({ env, meta }) => asString(meta.threadId) ?? env.CODEX_THREAD_ID,
  homes: ({ home, env }) =>
    ['sessions', 'archived_sessions'].map((name) =>
      join(env[agent.homeVariable] || agent.defaultHome(home), name),
    ),
}
