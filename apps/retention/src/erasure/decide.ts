import { isPostgresUrl } from '../catalog/backend.js'
import type { Erasing } from './erasing.js'
import { NO_INVENTORY } from './inventory.js'
import { type ErasurePlan, planErasure, uploadsWithout } from './plan.js'
import { inactiveTargets } from './prune-targets.js'
import { receiptOf } from './receipt.js'
import { type Inactivity, sessionTarget, type Targets } from './targets.js'
import type { StoredTarget } from './uploads.js'

/** A forget names a session, and a prune a time. */
export type ErasureRequest = (
  | { readonly kind: 'forget'; readonly session: string }
  | { readonly kind: 'prune'; readonly inactivity: Inactivity }
) & {
  readonly deletesLogs: boolean
  /** Among this tenant's uploads, and not this machine's sessions. */
  readonly tenantId?: string
  readonly projectId?: string
}

export interface Decision {
  readonly request: ErasureRequest
  readonly targets: Targets
  readonly plan: ErasurePlan
}

/** What a request would erase now. It changes nothing. */
export async function decide(logs: Erasing, request: ErasureRequest): Promise<Decision> {
  const targets = await localTargets(logs, request)
  const uploads = await uploadsOf(logs, request, targets)
  return { request, targets, plan: await planErasure(logs, targets, uploads, request.deletesLogs) }
}

/** The plan on fresh facts. It takes no session that the person has not agreed to, but for new sub-agents. */
export async function decideAgain(logs: Erasing, agreed: Decision): Promise<ErasurePlan> {
  const { request, targets: earlier } = agreed
  const agreedIds = new Set(receiptOf(agreed.plan).sessions)
  const fresh = await localTargets(logs, request, earlier.families[0]?.root)
  const families = fresh.families.filter(({ root }) => agreedIds.has(root))

  const explained = new Set([
    ...families.map(({ root }) => root),
    ...(fresh.spared ?? []).map(({ sessionId }) => sessionId),
  ])
  const changed = earlier.families
    .filter(({ root }) => !explained.has(root))
    .map(({ root }) => ({ sessionId: root, reason: CHANGED }))
  const targets = { ...fresh, families, spared: [...changed, ...(fresh.spared ?? [])] }

  const uploads = await uploadsOf(logs, request, targets)
  const unagreed = uploads.flatMap(({ sessionIds }) => sessionIds).filter((id) => !agreedIds.has(id))
  const agreedUploads = request.kind === 'prune' ? uploadsWithout(uploads, new Set(unagreed)) : uploads
  return planErasure(logs, targets, agreedUploads, request.deletesLogs)
}

export const CHANGED = 'it has changed since it was chosen'

async function localTargets(logs: Erasing, request: ErasureRequest, settledId?: string): Promise<Targets> {
  if (request.tenantId !== undefined) return { families: [], inventory: NO_INVENTORY, problems: [] }
  return request.kind === 'forget'
    ? sessionTarget(logs, request.session, settledId)
    : inactiveTargets(logs, request.inactivity, () => request.deletesLogs)
}

/** Without a tenant, the uploads of this machine's sessions go with them. */
async function uploadsOf(
  logs: Erasing,
  request: ErasureRequest,
  { families }: Targets,
): Promise<StoredTarget[]> {
  const { tenantId, projectId } = request
  if (tenantId === undefined && !isPostgresUrl(logs.places.catalog)) return []
  const inactive = request.kind === 'prune' ? request.inactivity : undefined
  if (tenantId === undefined) {
    const logKeys = families.flatMap((family) => family.logs.map(({ summary }) => summary.key))
    return logs.uploads.find({ logKeys, inactive })
  }
  const session = request.kind === 'forget' ? request.session : undefined
  return logs.uploads.find({ tenantId, projectId, session, inactive })
}
