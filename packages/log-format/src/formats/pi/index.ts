import { existsSync, realpathSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { LogFormat } from '../../format.js'
import { asObject } from '../../json.js'
import { decode } from './decode.js'

export const pi: LogFormat = {
  name: 'pi',
  version: 1,
  copiesText: true,
  detect: (record) =>
    (record.type === 'session' && typeof record.id === 'string' && 'timestamp' in record) ||
    (record.type === 'message' && typeof asObject(record.message).role === 'string') ||
    (typeof record.type === 'string' && 'id' in record && 'parentId' in record),
  decode,
  homes: ({ home, env }) => [
    join(env.PI_CODING_AGENT_DIR || join(home, '.pi', 'agent'), 'sessions'),
    ...(env.PI_CODING_AGENT_SESSION_DIR ? [env.PI_CODING_AGENT_SESSION_DIR] : []),
  ],
  callerOf: ({ env }) => env.PI_SESSION_ID,
  sideFolder: () => (existsSync(tmpdir()) ? realpathSync.native(tmpdir()) : tmpdir()),
}
