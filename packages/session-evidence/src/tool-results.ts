import { createBoundedSource } from './engine/bounded/bounded-source.js'
import type { TextFacts } from './engine/bounded/types.js'
import type { Preparable, SessionEvidenceSource, SessionEvidenceSourceOptions } from './types.js'

/** Search and read over the tool results of one session. It returns at once, and reads nothing until it is called. */
export function createSessionEvidenceSource(
  options: SessionEvidenceSourceOptions,
): SessionEvidenceSource & Preparable {
  const all = createBoundedSource(options, ['tool_result'])
  return {
    ...all,
    async search(request, signal) {
      const page = await all.search(request, signal)
      return { ...page, matches: page.matches.map(asToolResult) }
    },
    read: async (request, signal) => asToolResult(await all.read(request, signal)),
  }
}

function asToolResult<Facts extends TextFacts>(facts: Facts): Facts & { toolName: string; isError: boolean } {
  return { ...facts, toolName: facts.toolName ?? 'unknown', isError: facts.isError === true }
}
