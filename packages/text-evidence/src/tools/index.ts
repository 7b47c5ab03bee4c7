export {
  type EvidenceAccess,
  type EvidenceTool,
  evidenceTools,
  type ToolCall,
  type ToolsOptions,
} from './evidence-tools.js'
export { toolInput } from './inputs.js'
export { harmless, type ToolReply } from './reply.js'
