import { asArray, asObject, asString, isObject, type JsonObject } from '../../json.js'
import { type LeftOut, type Omission, omissionsByName } from '../../left-out.js'

/** An item's or an event's own type says more than its envelope's. The earliest logs have no envelope. */
function kindOf({ type, payload, record_type: recordType }: JsonObject): string {
  if (type !== 'response_item' && type !== 'event_msg') return String(type ?? recordType ?? 'session_meta')
  const { type: inner, item } = asObject(payload)
  const name = inner === 'item_completed' && isObject(item) ? item.type : inner
  return type === 'event_msg' ? `event/${String(name)}` : String(name)
}

/** Codex's own prompts stand in messages, inside these tags. */
const VENDOR_TAGS = [
  'apps_instructions',
  'catalog_apps_instructions',
  'collaboration_mode',
  'context_window',
  'context_window_guidance',
  'environment_context',
  'environments_instructions',
  'git_attribution',
  'model_catalog',
  'model_instructions',
  'model_switch',
  'multi_agent_mode',
  'multi_agent_role',
  'permissions instructions',
  'personality_spec',
  'plugins_instructions',
  'skills_instructions',
  'tools',
  'turn_aborted',
]
const VENDOR_TEXT = new RegExp(`^\\s*<(?:${VENDOR_TAGS.join('|')})>`)

/** What Codex says each block of a message is. Older versions do not say. */
export function blockKindsOf(message: JsonObject): readonly unknown[] {
  return asArray(asObject(message.internal_chat_message_metadata_passthrough).content_item_kinds)
}

export function isVendorBlock(text: string, kind: unknown): boolean {
  return kind === 'model.base_instructions' || VENDOR_TEXT.test(text)
}

function omissionOf(text: string, record: JsonObject): Omission | undefined {
  if (asObject(record.metadata).compaction_output === true) return 'mirror'
  return isVendorBlock(text, asString(blockKindsOf(asObject(record.payload))[0])) ? 'vendor' : undefined
}

/** An event that ends a call repeats the call's arguments. */
const OF_COMMAND = { mirror: ['command', 'formatted_output', 'parsed_cmd'], bookkeeping: ['cwd', 'source'] }

export const leftOut = {
  kindOf,
  kinds: {
    binary: ['compaction', 'compaction_summary', 'context_compaction'],
    vendor: [
      'additional_tools',
      'dynamic_tools_updated',
      'session_meta',
      'tool_search_output',
      'turn_context',
      'world_state',
    ],
    mirror: [
      'event/AgentMessage',
      'event/agent_message',
      'event/EnteredReviewMode',
      'event/entered_review_mode',
      'event/ExitedReviewMode',
      'event/exited_review_mode',
      'event/HookPrompt',
      'event/ImageGeneration',
      'event/image_generation_end',
      'event/ImageView',
      'event/view_image_tool_call',
      'event/Plan',
      'event/CollabAgentToolCall',
      'event/exec_command_begin',
      'event/exec_command_output_delta',
      'event/item_started',
      'event/mcp_tool_call_begin',
      'event/patch_apply_begin',
      'event/web_search_begin',
    ],
    bookkeeping: [
      'event/ContextCompaction',
      'event/context_compacted',
      'event/SubAgentActivity',
      'event/sub_agent_activity',
      'event/task_started',
      'event/thread_name_updated',
      'event/thread_settings_applied',
      'event/token_count',
      'event/turn_started',
      'ghost_snapshot',
      'inter_agent_communication_metadata',
      'security_risk_score',
      'state',
      'token_usage_record',
    ],
  },
  fields: {
    binary: ['image_url'],
    bookkeeping: ['internal_chat_message_metadata_passthrough', 'metadata', 'status'],
  },
  fieldsByKind: {
    compacted: {
      mirror: ['replacement_history', 'retained_context'],
      bookkeeping: ['latest_token_usage_record', 'replacement_history_metadata', 'resume_metadata'],
    },
    message: { bookkeeping: ['phase'] },
    function_call: { bookkeeping: ['namespace'] },
    function_call_output: { bookkeeping: ['detail', 'namespace'] },
    custom_tool_call_output: { bookkeeping: ['detail'] },
    'event/CommandExecution': OF_COMMAND,
    'event/exec_command_end': OF_COMMAND,
    'event/FileChange': { mirror: ['changes'] },
    'event/patch_apply_end': { mirror: ['changes'] },
    'event/McpToolCall': { mirror: ['arguments', 'server', 'tool'] },
    'event/mcp_tool_call_end': { mirror: ['invocation'] },
    'event/WebSearch': { mirror: ['action', 'query'] },
    'event/web_search_end': { mirror: ['action', 'query'] },
    'event/task_complete': { mirror: ['last_agent_message'], bookkeeping: ['codex_error_info'] },
    'event/turn_aborted': { bookkeeping: ['reason'] },
    'event/user_message': { binary: ['images'], bookkeeping: ['kind'] },
  },
  omissionOf,
} satisfies LeftOut

export const LEFT_OUT_KINDS = omissionsByName(leftOut.kinds)
export const LEFT_OUT_FIELDS = omissionsByName(leftOut.fields)
