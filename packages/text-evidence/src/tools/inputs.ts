import * as z from 'zod'

/** A tool's arguments. One that it does not know is refused, since to ignore a filter would give a wrong answer. */
export function toolInput<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? `There is no argument ${issue.keys.join(' or ')}. Use only ${Object.keys(shape).join(', ')}.`
        : undefined,
  })
}

/** The arguments that narrow both a search and a list of sessions. */
export const narrowing = {
  agent: z.string().optional().describe("Only this agent's sessions, as list_sessions names it."),
  since: z.string().optional().describe('A date, or an age such as 3h or 2d.'),
  until: z.string().optional(),
}

/** Models often send an empty string for an argument that they do not want. */
export function narrowingOf({ agent, since, until }: z.infer<z.ZodObject<typeof narrowing>>): {
  agents?: string[]
  since?: string
  until?: string
} {
  return { agents: agent ? [agent] : undefined, since: since || undefined, until: until || undefined }
}
