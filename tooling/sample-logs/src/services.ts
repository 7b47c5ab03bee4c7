// Real servers on loopback, for tests and benchmarks. Their programs must be on the PATH.
import { type ChildProcess, execFileSync, type SpawnOptions, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { chownSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import { join } from 'node:path'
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

  /** Does the work while the server's processes are suspended: its connections stay open, and nothing answers. */
  async whileFrozen<Result>(work: () => Promise<Result>): Promise<Result> {
    const parent = this.#child?.pid
    if (parent === undefined) throw new Error(`${this.url} is not running.`)
    process.kill(parent, 'SIGSTOP')
    const listed = spawnSync('pgrep', ['-P', `${parent}`], { encoding: 'utf8' }).stdout
    const children = listed.split('\n').filter(Boolean).map(Number)
    try {
      for (const pid of children) process.kill(pid, 'SIGSTOP')
      return await work()
    } finally {
      for (const pid of [...children, parent]) process.kill(pid, 'SIGCONT')
    }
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

/** PostgreSQL and PgBouncer refuse to run as root, and the user that they then run as cannot enter a private scratch folder. */
function unprivilegedFolder(name: string): { folder: string; options: SpawnOptions } {
  const folder = mkdtempSync(`/tmp/verbatim-${name}-`)
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined
  if (user) chownSync(folder, NOBODY, NOBODY)
  return { folder, options: { ...user, cwd: folder, stdio: 'ignore' } }
}

const postgresUrl = (port: string): string => `postgres://test@127.0.0.1:${port}/postgres`
const answers = (url: string): boolean => spawnSync('pg_isready', ['-d', url]).status === 0

export async function startPostgres(): Promise<Service> {
  const { folder, options } = unprivilegedFolder('postgres')
  execFileSync('initdb', ['-D', folder, '-U', 'test', '-A', 'trust', '-E', 'UTF8', '--no-sync'], options)
  const port = `${(await freePorts(1))[0]}`
  return new Service(
    postgresUrl(port),
    folder,
    () => spawn('postgres', ['-D', folder, '-h', '127.0.0.1', '-p', port, '-k', ''], options),
    () => answers(postgresUrl(port)),
    'SIGINT',
  ).start()
}

/** PgBouncer in transaction mode, where clients share server connections, in front of every database of that server. */
export async function startPooler(serverUrl: string): Promise<Service> {
  const { folder, options } = unprivilegedFolder('pgbouncer')
  const port = `${(await freePorts(1))[0]}`
  const settings = `[databases]
* = host=127.0.0.1 port=${new URL(serverUrl).port} user=test
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
server_idle_timeout = 10
`
  writeFileSync(join(folder, 'pgbouncer.ini'), settings, { mode: 0o644 })
  return new Service(
    postgresUrl(port),
    folder,
    () => spawn('pgbouncer', ['pgbouncer.ini'], options),
    () => answers(postgresUrl(port)),
    'SIGKILL',
  ).start()
}

let databases = 0

/** The URL of a new, empty database on that server. */
export function newDatabase(serverUrl: string): string {
  const name = `test_${process.pid}_${Date.now()}_${databases++}`
  execFileSync('psql', ['-X', '-q', '-c', `create database ${name}`, serverUrl])
  return serverUrl.replace(/\w+$/, name)
}
