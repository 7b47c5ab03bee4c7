import { startS3 } from './s3.js'
import { startPostgres } from './services.js'

/** Vitest's global set-up for the tests that need servers. */
export default async function useServices(): Promise<() => Promise<void>> {
  const postgres = await startPostgres()
  const s3 = await startS3().catch(async (error) => {
    await postgres.remove()
    throw error
  })
  Object.assign(process.env, { TEST_POSTGRES_URL: postgres.url, TEST_S3_URL: s3.url })
  return async () => void (await Promise.all([postgres.remove(), s3.remove()]))
}
