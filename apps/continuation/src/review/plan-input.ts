import * as z from 'zod'

const MAX_RANGES = 10_000
const MAX_SUMMARY_UNITS = 100_000

/** A plan as a person, a model or a page writes it. */
export const planInput = z.object({
  fingerprint: z
    .string()
    .max(64)
    .optional()
    .describe("The inventory's. With it, a session that has since changed is refused."),
  ranges: z
    .array(
      z.object({
        startRef: z.string().max(16),
        endRef: z.string().max(16),
        summary: z.string().max(MAX_SUMMARY_UNITS).optional(),
        topic: z.string().max(200).optional(),
        stubs: z.boolean().optional().describe('Stub large results and arguments, in place of a summary.'),
      }),
    )
    .max(MAX_RANGES),
  keep: z.array(z.string().max(16)).max(MAX_RANGES).optional().describe('Atoms to take out of their ranges.'),
})
export type PlanInput = z.infer<typeof planInput>
