import type { SessionWorkflowRun } from '@verbatim/retention/catalog'
import { messageOf } from '@verbatim/retention/errors'
import { type Registration, withRegistry } from '@verbatim/retention/registry'
import type { Pursuits } from './pursuits.js'

/** Notes a step in the catalog, as a run of its pursuit. The agenda is the record, so a failure here only warns. */
export async function noteStep(
  { places, onWarning }: Pursuits,
  { pursuitId, claimId }: { readonly pursuitId: string; readonly claimId: string },
  session: Registration | string,
  status: SessionWorkflowRun['status'],
): Promise<void> {
  await withRegistry(places, async (registry) => {
    const { store } = registry
    if (typeof session === 'string') return store.updateWorkflowRunStatus(session, pursuitId, claimId, status)
    await registry.register([session])
    const attachedAt = new Date().toISOString()
    const { sessionId } = session
    await store.attachWorkflowRun({ sessionId, workflowId: pursuitId, threadId: claimId, attachedAt, status })
  }).catch((error) => onWarning?.(`The step is not noted in the catalog. ${messageOf(error)}`))
}
