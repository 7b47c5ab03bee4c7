import type { Labels } from '@verbatim/text-evidence'
import type { Places } from '../store/places.js'
import { inRegistry } from './with-registry.js'

/** What the catalog knows of each session, and its logs do not. */
export async function readLabels(places: Places): Promise<Map<string, Labels>> {
  const labels = new Map<string, Labels>()
  await inRegistry(places, async (registry) => {
    for (const { id, title, tags } of await registry.labelled()) labels.set(id, { title, tags })
    for (const { sessionId, inputFilter } of await registry.handoffs()) {
      const target = inputFilter?.meta?.sessionId
      if (typeof target !== 'string') continue
      const source = labels.get(sessionId)
      labels.set(sessionId, { ...source, handedTo: [...(source?.handedTo ?? []), target] })
      labels.set(target, { ...labels.get(target), handedFrom: sessionId })
    }
  })
  return labels
}
