import { project } from '../compaction/projection.js'
import { PlanningLock } from '../compaction/transaction.js'
import { registerCommands } from './commands.js'
import type { ExtensionHost } from './host.js'
import { type Pi, tell } from './pi-api.js'
import { restore } from './session-state.js'
import { registerTool } from './tool.js'

/** Applies the committed blocks before each model call, and adds the model's tool and the person's command. */
export function registerExtension(pi: Pi, host: ExtensionHost): void {
  const lock = new PlanningLock()
  const reported = new Set<string>()
  pi.on('context', ({ messages }, context) => {
    const { state } = restore(context)
    if (!state?.blocks.length) return undefined
    const projection = project(messages, state)
    const news = projection.unresolved.filter((id) => !reported.has(id))
    for (const id of news) reported.add(id)
    if (news.length > 0)
      tell(
        context,
        `Verbatim cannot apply ${news.join(', ')}: pi has compacted their messages, or something has changed them. What is left of them is sent whole. /verbatim undo ${news.join(' ')} clears this.`,
        'warning',
      )
    return { messages: projection.messages }
  })
  registerTool(pi, host, lock)
  registerCommands(pi, host, lock)
}
