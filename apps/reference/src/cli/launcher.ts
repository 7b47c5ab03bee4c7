#!/usr/bin/env node
// Runs the bundle from V8's code cache, which saves about 60 ms of a search. The cache is taken after a command has run,
// so it holds every function that the command uses. Node's own `enableCompileCache` saves about 15 ms.
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Script } from 'node:vm'
import { crc32 } from 'node:zlib'
import { findPlaces } from '../host/places.js'

const CACHED_COMMANDS = ['search', 'read', 'show', 'sessions']
/** Together these take 8 ms to load, and many commands use neither. */
const LOADED_AT_USE = ['node:crypto', 'node:child_process']
/** A checksum, and then the exit status of the run that the cache was taken after. */
const HEADER_BYTES = 8
const STATUS_AT = 4
const FOUND = 0
const NOTHING_FOUND = 1

const bundle = join(__dirname, 'main.cjs')
const command = CACHED_COMMANDS.find((name) => name === process.argv[2])
const folder = findPlaces().compiledCode
const { ino, ctimeMs } = statSync(bundle)
const build = `${process.version}-${ino}-${ctimeMs}`
// The regex engine has a cache of its own, which a plain search need not read.
const path = join(folder, `${build}.${command}${process.argv.includes('--regex') ? '-regex' : ''}`)

interface Cache {
  readonly code: Buffer
  readonly status: number
}

/** V8 does not check what it is given, and a damaged cache would crash it. */
function loadCache(): Cache | undefined {
  try {
    const bytes = readFileSync(path)
    const code = bytes.subarray(HEADER_BYTES)
    const isWhole = code.length > 0 && bytes.readUInt32LE() === crc32(code)
    return isWhole ? { code, status: bytes.readUInt32LE(STATUS_AT) } : undefined
  } catch {
    return undefined
  }
}

function saveCache({ code, status }: Cache): void {
  const bytes = Buffer.concat([Buffer.alloc(HEADER_BYTES), code])
  bytes.writeUInt32LE(crc32(code))
  bytes.writeUInt32LE(status, STATUS_AT)
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 })
    for (const name of readdirSync(folder))
      if (!name.startsWith(build)) rmSync(join(folder, name), { force: true })
    writeFileSync(`${path}.${process.pid}`, bytes, { mode: 0o600 })
    renameSync(`${path}.${process.pid}`, path)
  } catch {
    // It only saves time.
  }
}

function requireAtUse(name: string): unknown {
  return LOADED_AT_USE.includes(name)
    ? new Proxy({}, { get: (_empty, key) => require(name)[key] })
    : require(name)
}

// This skips taking the heap apart, which is a thirtieth of a search.
if (command) process.once('beforeExit', () => process.exit())
const cache = command && loadCache()
const script = new Script(`(function(require,__dirname){${readFileSync(bundle, 'utf8')}\n})`, {
  filename: bundle,
  cachedData: cache ? cache.code : undefined,
})
// A run that finds nothing uses less of the code, so its cache serves only until a run finds something.
const cachedStatus = cache && !script.cachedDataRejected ? cache.status : undefined
if (command && cachedStatus !== FOUND) {
  process.on('exit', (status) => {
    const isBetter = status === FOUND || (status === NOTHING_FOUND && cachedStatus === undefined)
    if (isBetter) saveCache({ code: script.createCachedData(), status })
  })
}
script.runInThisContext()(requireAtUse, __dirname)
