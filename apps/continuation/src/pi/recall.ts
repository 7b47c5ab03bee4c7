import { AppError } from '@verbatim/retention/errors'
import { logSetOf, type Machine, sessionScope } from '@verbatim/retention/machine'
import { createTextEvidence } from '@verbatim/text-evidence'
import { type EvidenceTool, evidenceTools } from '@verbatim/text-evidence/tools'
import type { PiContext } from './pi-api.js'
import { logPathOf, restore } from './session-state.js'
import { type ContextInput, TOOL } from './tool-input.js'

/** The actions `search` and `read`. They are the model's usual evidence tools, over this session alone. */
export function recall(
  machine: Machine,
  context: PiContext,
  { action, query, block, ref = '', offset, cursor, each }: ContextInput,
  abortSignal: AbortSignal | undefined,
): Promise<string> {
  if (action === 'search' && !query) throw new AppError('Give the text to find as query.')
  const tools = toolsOver(machine, context, block)
  const named = (name: string): EvidenceTool => tools.find((tool) => tool.name === name) as EvidenceTool
  return action === 'read'
    ? named('read_evidence').execute({ ref, offset }, { abortSignal })
    : named('search_evidence').execute({ query, cursor, each }, { abortSignal })
}

/** With a block, a search looks only at the text that the block replaced. */
function toolsOver(machine: Machine, context: PiContext, block: string | undefined): EvidenceTool[] {
  const logPath = logPathOf(context)
  const evidence = createTextEvidence({
    logs: logSetOf(machine, { name: 'this session', id: logPath }, (logs) => sessionScope(logs, logPath)),
    index: machine.logIndex,
    maxReadBytes: Infinity,
  })
  return evidenceTools(evidence, {
    refs: block ? refsInBlock(context, block) : undefined,
    loggedAs: [TOOL],
    callText(tool, args) {
      const action = tool === 'read_evidence' ? { action: 'read' } : { action: 'search', block }
      return `${TOOL}(${JSON.stringify({ ...action, ...args })})`
    },
  })
}

function refsInBlock(context: PiContext, blockId: string): readonly string[] {
  const block = restore(context).state?.blocks.find(({ id }) => id === blockId)
  if (block) return block.contents.refs
  throw new AppError(`There is no block ${blockId}. Leave it out to search the whole session.`)
}
