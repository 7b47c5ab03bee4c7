import { startGarage, startMinio, startS3 } from './s3-stores.js'
import { type Service, startPooler, startPostgres } from './services.js'

/** Vitest's global set-up for the tests that need servers. */
export default async function useServices(): Promise<() => Promise<void>> {
  const services: Service[] = []
  async function urlOf(starting: Promise<Service>): Promise<string> {
    const service = await starting
    services.push(service)
    return service.url
  }
  async function removeAll(): Promise<void> {
    await Promise.all(services.map((service) => service.remove()))
  }
  try {
    const postgres = await urlOf(startPostgres())
    Object.assign(process.env, {
      TEST_POSTGRES_URL: postgres,
      TEST_POOLER_URL: await urlOf(startPooler(postgres)),
      TEST_S3_URL: await urlOf(startS3()),
      TEST_MINIO_URL: await urlOf(startMinio()),
      TEST_GARAGE_URL: await urlOf(startGarage()),
    })
  } catch (error) {
    await removeAll()
    throw error
  }
  return removeAll
}
