import type { Places } from '../sessions/places.js'
import { inRegistry } from './with-registry.js'

/** What the catalog knows of a session, and its logs do not. */
export interface Labels {
  readonly title?: string
  readonly tags?: readonly string[]
  /** The sessions that it was handed or compacted from, and to. */
  readonly handedFrom?: string
  readonly handedTo?: readonly string[]
}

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
