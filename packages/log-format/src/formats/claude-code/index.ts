import { join } from 'node:path'
import type { AgentProfile, HomeContext, LogFormat } from '../../format.js'
import { asObject, isObject, type JsonObject } from '../../json.js'
import { decode } from './decode.js'
import { leftOut } from './left-out.js'
import { liveBranch } from './live-branch.js'
import { otherStores } from './other-stores.js'
import { otherSideFolder, sideFolder } from './side-files.js'
import { replaceParts, rewrite, write } from './write.js'

/** It lists the steps of a workflow. Their results are in the sub-agents' logs beside it. */
const WORKFLOW_JOURNAL = /[\\/]workflows[\\/](?:[^\\/]+[\\/])?journal\.jsonl$/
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

function detect(record: JsonObject): boolean {
  // Other agents link their records in the same way, and hold their text in other fields.
  const isAnotherAgents = 'seq' in record || 'systemPayload' in record || 'parts' in asObject(record.message)
  if (typeof record.type !== 'string' || isAnotherAgents) return false
  return (
    typeof record.sessionId === 'string' ||
    ('parentUuid' in record && 'uuid' in record) ||
    (record.type === 'summary' && 'leafUuid' in record) ||
    (record.type === 'file-history-snapshot' && isObject(record.snapshot))
  )
}

/** Some versions kept their home among the other programs' settings. */
function homes({ home, env }: HomeContext): string[] {
  const moved = env[agent.homeVariable]
  const usual = [agent.defaultHome(home), join(env.XDG_CONFIG_HOME || join(home, '.config'), 'claude')]
  return (moved ? [moved] : usual).map((folder) => join(folder, 'projects'))
}

export const claudeCode: LogFormat = {
  name: 'claude-code',
  aliases: ['claude'],
  version: 2,
  copiesText: true,
  cutMarks: [
    '<persisted-output>',
    ' truncated] ...',
    '[OUTPUT TRUNCATED',
    '[Truncated. Full output',
    'Output has been saved to',
    'written to: ',
    'backgroundTaskId',
    'Monitor started (task',
  ],
  detect,
  decode,
  leftOut,
  liveBranch,
  write,
  rewrite,
  replaceParts,
  agent,
  homes,
  isOtherFile: (path) => WORKFLOW_JOURNAL.test(path),
  projectFolderName: folderNameOf,
  cwdField: 'cwd',
  otherStores,
  callerOf: ({ env }) => env.CLAUDE_CODE_SESSION_ID,
  sideFolder,
  otherSideFolder,
}
