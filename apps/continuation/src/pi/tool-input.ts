import { toolInput } from '@verbatim/text-evidence/tools'
import * as z from 'zod'

export const TOOL = 'verbatim_context'

/** The schema is flat, since some providers refuse a union at a schema's root. */
export const contextInput = toolInput({
  action: z.enum(['search', 'read', 'inspect', 'locate', 'show', 'stub', 'add', 'update', 'remove', 'keep']),
  query: z.string().optional().describe('search, locate: text as it appeared.'),
  block: z.string().optional().describe('search: only inside this compacted block, such as c0001.'),
  ref: z
    .string()
    .optional()
    .describe('read: a v1… ref. locate, keep: an atom such as a0007. update, remove: a range such as d1.'),
  each: z.boolean().optional().describe('search: list matches that look the same one by one.'),
  offset: z.int().min(0).optional().describe('read: in bytes.'),
  cursor: z.string().optional().describe('search, inspect: from the last reply.'),
  toolName: z.string().optional().describe('locate: only calls of this tool.'),
  startRef: z.string().optional().describe('add: the first atom.'),
  endRef: z.string().optional().describe('add: the last atom.'),
  summary: z.string().optional().describe('add, update: every fact that can still matter.'),
  topic: z.string().optional(),
})
export type ContextInput = z.infer<typeof contextInput>
