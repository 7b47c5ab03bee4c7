// Real servers on loopback, for tests and benchmarks. Their programs must be on the PATH.
import { type ChildProcess, execFileSync, type SpawnOptions, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { chownSync, mkdtempSync, rmSync } from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'

const START_MS = 90_000
const NOBODY = 65_534

/** A server with a folder of its own, which outlives a stop. */
export class Service {
  #child: ChildProcess | undefined

  constructor(
    readonly url: string,
    private readonly folder: string,
    private readonly launch: () => ChildProcess,
    private readonly isReady: () => boolean | Promise<boolean>,
    private readonly stopSignal: NodeJS.Signals,
  ) {}

  async start(): Promise<this> {
    const child = this.launch()
    this.#child = child
    await once(child, 'spawn')
    for (const deadline = Date.now() + START_MS; !(await this.isReady()); await sleep(100))
      if (child.exitCode !== null || Date.now() > deadline)
        throw new Error(`${child.spawnfile} did not start.`)
    return this
  }

  async stop(): Promise<void> {
    const child = this.#child
    this.#child = undefined
    if (child?.kill(this.stopSignal)) await once(child, 'exit')
  }

  async remove(): Promise<void> {
    await this.stop()
    rmSync(this.folder, { recursive: true, force: true })
  }
}

export async function freePorts(count: number): Promise<number[]> {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'))
  await Promise.all(servers.map((server) => once(server, 'listening')))
  const ports = servers.map((server) => (server.address() as AddressInfo).port)
  await Promise.all(servers.map((server) => once(server.close(), 'close')))
  return ports
}

export async function startPostgres(): Promise<Service> {
  // It refuses to run as root, and the user that it then runs as cannot enter a private scratch folder.
  const folder = mkdtempSync('/tmp/verbatim-postgres-')
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined
  if (user) chownSync(folder, NOBODY, NOBODY)
  const options = { ...user, cwd: folder, stdio: 'ignore' } satisfies SpawnOptions
  execFileSync('initdb', ['-D', folder, '-U', 'test', '-A', 'trust', '-E', 'UTF8', '--no-sync'], options)
  const port = `${(await freePorts(1))[0]}`
  return new Service(
    `postgres://test@127.0.0.1:${port}/postgres`,
    folder,
    () => spawn('postgres', ['-D', folder, '-h', '127.0.0.1', '-p', port, '-k', ''], options),
    () =>
      spawnSync('pg_isready', ['-h', '127.0.0.1', '-p', port, '-U', 'test', '-d', 'postgres']).status === 0,
    'SIGINT',
  ).start()
}

let databases = 0

/** The URL of a new, empty database on that server. */
export function newDatabase(serverUrl: string): string {
  const name = `test_${process.pid}_${Date.now()}_${databases++}`
  execFileSync('psql', ['-X', '-q', '-c', `create database ${name}`, serverUrl])
  return serverUrl.replace(/\w+$/, name)
}
