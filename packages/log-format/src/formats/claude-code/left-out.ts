import { asObject, type JsonObject } from '../../json.js'
import { type LeftOut, type Omission, omissionsByName } from '../../left-out.js'
import { isPersisted } from './side-files.js'

function kindOf({ type, subtype, attachment }: JsonObject): string {
  if (type === 'attachment') return `attachment/${String(asObject(attachment).type)}`
  return type === 'system' ? `system/${String(subtype)}` : String(type)
}

/** The fields that any record may have around its text. */
const ENVELOPE = [
  'agentName',
  'cwd',
  'entrypoint',
  'forkedFrom',
  'gitBranch',
  'level',
  'origin',
  'rowSource',
  'slug',
  'teamName',
  'toolLimits',
  'userType',
  'verbatimOrigin',
  'version',
]

/** What the agent says for the model when there was nothing to answer, and what it says before a local command. */
export const FILLER = 'No response requested.'
export const CAVEAT = /^(?:<local-command-caveat>|Caveat: The messages below)/

function omissionOf(text: string, { attachment }: JsonObject): Omission | undefined {
  if (text === FILLER || CAVEAT.test(text)) return 'vendor'
  // The notice of a side file starts with what the record also has whole.
  if (isPersisted(text)) return 'mirror'
  const { type, command } = asObject(attachment)
  return text === command && String(type).includes('hook') ? 'bookkeeping' : undefined
}

export const leftOut = {
  kindOf,
  kinds: {
    vendor: [
      'api-request-shape',
      'attachment/agent_listing_delta',
      'attachment/auto_mode',
      'attachment/auto_mode_exit',
      'attachment/deferred_tools_delta',
      'attachment/deferred_tools_record',
      'attachment/environment',
      'attachment/model',
      'attachment/plan_mode',
      'attachment/plan_mode_exit',
      'attachment/plan_mode_reentry',
      'attachment/prompt_snapshot',
      'attachment/remote_session_change',
      'attachment/silent_turn_reminder',
      'attachment/skill_listing',
    ],
    mirror: ['api-request-blob', 'call-started', 'last-prompt', 'progress'],
    bookkeeping: [
      'agent-color',
      'agent-name',
      'agent-setting',
      'ai-title',
      'api-request',
      'api-request-route',
      'atis-latch',
      'attachment/budget_usd',
      'attachment/command_permissions',
      'attachment/date',
      'attachment/date_change',
      'attachment/output_token_usage',
      'attachment/token_usage',
      'attachment/total_tokens_reminder',
      'attribution-snapshot',
      'bridge-session',
      'cost-state',
      'custom-title',
      'file-history-delta',
      'file-history-snapshot',
      'mode',
      'permission-mode',
      'system/compact_boundary',
      'tools-used',
      'verbatim-compacted',
      'worktree-state',
    ],
  },
  fields: {
    mirror: ['displayPath', 'rendered', 'renderedInHumanTurn', 'toolUseResult'],
    bookkeeping: [
      ...ENVELOPE,
      'headers',
      'hookEvent',
      'hookEventName',
      'hookInfos',
      'hookName',
      'renderedRole',
    ],
  },
  fieldsByKind: {
    assistant: {
      bookkeeping: [
        'apiErrorType',
        'attributionAgent',
        'attributionMcpServer',
        'attributionMcpTool',
        'effort',
        'error',
        'madeBy',
        'model',
        'perTurnEffort',
        'promptCacheRequested',
        'requestedModel',
        'requestRef',
        'stop_reason',
        'usage',
      ],
    },
    user: {
      bookkeeping: [
        'brief',
        'permissionDecision',
        'permissionMode',
        'promptSource',
        'toolCallEnded',
        'toolDenialKind',
        'toolResultParts',
        'toolResultRemedy',
        'turnOrigin',
      ],
    },
    'attachment/goal_status': { mirror: ['condition'] },
    'attachment/queued_command': { bookkeeping: ['commandMode'] },
    'queue-operation': { bookkeeping: ['operation', 'reason'] },
    'system/local_command': { mirror: ['commandRun'] },
    'system/model_fallback': { bookkeeping: ['fallbackModel', 'originalModel', 'trigger'] },
  },
  omissionOf,
} satisfies LeftOut

export const LEFT_OUT_KINDS = omissionsByName(leftOut.kinds)
export const LEFT_OUT_FIELDS = omissionsByName(leftOut.fields)
