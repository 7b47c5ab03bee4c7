import type { Context } from 'hono'
import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible'
import { refusal } from './errors.js'

/** For each tenant, on this replica. */
export interface Limits {
  /** Requests a minute. */
  readonly rate: number
  readonly concurrency: number
}

export function tenantLimiter({
  rate,
  concurrency,
}: Limits): (context: Context, tenant: string, work: () => Promise<void>) => Promise<void> {
  const rates = new RateLimiterMemory({ points: rate, duration: 60 })
  const running = new Map<string, number>()
  return async (context, tenant, work) => {
    function tooMany(limit: string, seconds: number): never {
      context.header('Retry-After', `${seconds}`)
      throw refusal(429, `Your tenant's limit is ${limit}. Try again in ${seconds} s.`)
    }
    await rates.consume(tenant).catch((over) => {
      if (!(over instanceof RateLimiterRes)) throw over
      tooMany(`${rate} requests a minute`, Math.ceil(over.msBeforeNext / 1000))
    })
    const count = running.get(tenant) ?? 0
    if (count >= concurrency) tooMany(`${concurrency} requests at once`, 1)
    running.set(tenant, count + 1)
    try {
      await work()
    } finally {
      const left = (running.get(tenant) ?? 1) - 1
      if (left > 0) running.set(tenant, left)
      else running.delete(tenant)
    }
  }
}
