import { join } from 'node:path'
import type { LogFormat } from '../../format.js'
import { asString, isObject } from '../../json.js'
import { decode, isBareHeader } from './decode.js'

const TYPES = new Set<unknown>(['session_meta', 'response_item', 'event_msg', 'turn_context', 'compacted'])

export const codex: LogFormat = {
  name: 'codex',
  version: 1,
  copiesText: true,
  detect: (record) => (TYPES.has(record.type) && isObject(record.payload)) || isBareHeader(record),
  decode,
  callerOf: ({ env, meta }) => asString(meta.threadId) ?? env.CODEX_THREAD_ID,
  homes: ({ home, env }) =>
    ['sessions', 'archived_sessions'].map((name) => join(env.CODEX_HOME || join(home, '.codex'), name)),
}
