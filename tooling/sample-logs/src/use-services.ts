import { startPostgres } from './services.js'

/** Vitest's global set-up for the tests that need servers. */
export default async function useServices(): Promise<() => Promise<void>> {
  const postgres = await startPostgres()
  process.env.TEST_POSTGRES_URL = postgres.url
  return () => postgres.remove()
}
