import assert from 'node:assert/strict'
import {
  JWT_SECRET,
  newBucket,
  Random,
  SampleHome,
  type Served,
  s3Environment,
  serve,
  startPostgres,
  startS3,
  tokenFor,
} from '@verbatim/sample-logs'
import { type BenchHome, MiB, RARE_PHRASE, RARE_WORDS } from './homes.js'
import { matchesOn } from './http.js'
import { ms, row, sideBySide, verbatim } from './measure.js'

const CLIENTS = 50
const STRETCHES = 6
const STRETCH_MS = 20_000

async function metricOf({ url }: Served, name: string): Promise<number> {
  return Number(new RegExp(`^${name} (.*)$`, 'm').exec(await (await fetch(`${url}/metrics`)).text())?.[1])
}

/** Real PostgreSQL and SeaweedFS, two replicas and the clients, all on this machine's cores. */
export async function tenants(many: BenchHome, huge: BenchHome): Promise<void> {
  const [postgres, s3] = await Promise.all([startPostgres(), startS3()])
  const replicas: Served[] = []
  try {
    const bucket = await newBucket(s3.url)
    const env = { ...s3Environment(s3.url), VERBATIM_CATALOG: postgres.url, VERBATIM_JWT_SECRET: JWT_SECRET }
    const withEnv = (home: SampleHome): SampleHome =>
      Object.assign(Object.create(home), { env: { ...home.env, ...env } })
    for (const [bench, project, label] of [
      [many, 'many', '10,000 sessions'],
      [huge, 'huge', 'one 1 GiB session'],
    ] as const) {
      const upload = (): string =>
        verbatim(
          { ...bench, home: withEnv(bench.home) },
          'archive',
          '--all',
          '--to',
          bucket,
          '--tenant',
          'bench',
          '--project',
          project,
        )
      const [first, again] = await sideBySide(1, upload, upload)
      row(`Upload of ${label}`, `${ms(first)}; again, with nothing new, ${ms(again)}`)
    }
    for (const _replica of [1, 2])
      replicas.push(
        await serve(
          withEnv(new SampleHome()),
          '--bucket',
          bucket,
          '--rate',
          '1000000',
          '--concurrency',
          `${CLIENTS}`,
        ),
      )
    await coldSearch(replicas[0] as Served, huge)
    await load(replicas, many)
  } finally {
    await Promise.all([...replicas.map((replica) => replica.stop()), postgres.remove(), s3.remove()])
  }
}

async function coldSearch(replica: Served, { bytes }: BenchHome): Promise<void> {
  const token = await tokenFor('bench', ['huge'])
  const search = async (): Promise<void> =>
    assert.equal((await matchesOn(replica, RARE_PHRASE, token)).length, 1)
  const [cold] = await sideBySide(1, search)
  const [requests, read] = [
    await metricOf(replica, 'verbatim_s3_requests_total'),
    await metricOf(replica, 'verbatim_s3_read_bytes_total'),
  ]
  const [warm] = await sideBySide(5, search)
  row(
    'Rare phrase in that session, on a new replica',
    `${ms(cold)}, ${requests} requests, **${((100 * read) / bytes).toFixed(3)}%** of its bytes; then ${ms(warm)}`,
    'under 1%',
    read < bytes / 100,
  )
}

/** Each client searches for a rare word, an absent one or a common one, and each answer is checked against the command's. */
async function load(replicas: readonly Served[], bench: BenchHome): Promise<void> {
  const token = await tokenFor('bench', ['many'])
  const refsFor = (query: string): string[] =>
    verbatim(bench, 'search', '--all', '--json', '-i', query)
      .trim()
      .split('\n')
      .flatMap((line) => JSON.parse(line).ref ?? [])
  const expected = new Map(
    [...RARE_WORDS, 'absentXylophone', 'function'].map((query) => [query, refsFor(query)]),
  )
  const random = new Random(1)
  const latencies: number[] = []
  const memory: number[] = []
  let wrong = 0
  for (let stretch = 0; stretch < STRETCHES; stretch++) {
    const end = performance.now() + STRETCH_MS
    async function client(replica: Served): Promise<void> {
      for (let start = performance.now(); start < end; start = performance.now()) {
        const query = random.pick([...expected.keys()])
        const refs = (await matchesOn(replica, query, token)).map(({ ref }) => ref)
        latencies.push(performance.now() - start)
        if (refs.join() !== expected.get(query)?.join()) wrong++
      }
    }
    await Promise.all(
      Array.from({ length: CLIENTS }, (_, at) => client(replicas[at % replicas.length] as Served)),
    )
    memory.push(Math.round((await metricOf(replicas[1] as Served, 'process_resident_memory_bytes')) / MiB))
  }
  latencies.sort((a, b) => a - b)
  const centile = (share: number): string => ms(latencies[Math.floor(share * latencies.length)] ?? 0)
  const rate = Math.round(latencies.length / ((STRETCHES * STRETCH_MS) / 1000))
  row(
    '50 clients on two replicas, over 10,000 sessions, for 2 minutes',
    `**${rate}** searches a second; p50 ${centile(0.5)}, p99 ${centile(0.99)}; ${wrong} wrong`,
    'none wrong',
    wrong === 0,
  )
  row(
    "A replica's memory, every 20 s of that",
    `${memory.join(', ')} MiB`,
    'flat',
    (memory.at(-1) ?? 0) <= 1.15 * (memory[2] ?? 0),
  )
}
