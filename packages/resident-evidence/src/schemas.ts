import * as z from 'zod/mini'

export function whole(least: number, most = Number.MAX_SAFE_INTEGER): z.ZodMiniNumberFormat {
  const rule = `a whole number from ${least}${most < Number.MAX_SAFE_INTEGER ? ` to ${most}` : ''}`
  return z.int(rule).check(z.gte(least, rule), z.lte(most, rule))
}

export function text(least: number, most: number): z.ZodMiniString<string> {
  const rule = `a string of ${least} to ${most} characters`
  return z.string(rule).check(z.refine((value) => value.length >= least && value.length <= most, rule))
}

export const id = text(1, 4096)
export const kind = z.enum(['wait', 'complete', 'blocked'], 'wait, complete or blocked')
