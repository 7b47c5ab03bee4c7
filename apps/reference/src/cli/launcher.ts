#!/usr/bin/env node
// Runs the bundle from V8's code cache, which saves about 60 ms of a search. The cache is taken after a command has run,
// so it holds every function that the command uses. Node's own `enableCompileCache` saves about 15 ms.
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Script } from 'node:vm'
import { crc32 } from 'node:zlib'
import { findPlaces } from '../host/places.js'

const CACHED_COMMANDS = ['search', 'read', 'show', 'sessions']

const bundle = join(__dirname, 'main.cjs')
const command = CACHED_COMMANDS.find((name) => name === process.argv[2])
const folder = findPlaces().compiledCode
const { ino, ctimeMs } = statSync(bundle)
const build = `${process.version}-${ino}-${ctimeMs}`
const path = join(folder, `${build}.${command}`)

/** V8 does not check what it is given, and a damaged cache would crash it. */
function loadCache(): Buffer | undefined {
  try {
    const bytes = readFileSync(path)
    return bytes.length > 8 && bytes.readUInt32LE() === crc32(bytes.subarray(8))
      ? bytes.subarray(8)
      : undefined
  } catch {
    return undefined
  }
}

function saveCache(code: Buffer): void {
  const bytes = Buffer.concat([Buffer.alloc(8), code])
  bytes.writeUInt32LE(crc32(code))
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

// This skips taking the heap apart, which is a thirtieth of a search.
if (command) process.once('beforeExit', () => process.exit())
const cachedData = command && loadCache()
const script = new Script(`(function(require,__dirname){${readFileSync(bundle, 'utf8')}\n})`, {
  filename: bundle,
  cachedData: cachedData || undefined,
})
if (command && (!cachedData || script.cachedDataRejected))
  process.on('exit', (status) => status === 0 && saveCache(script.createCachedData()))
script.runInThisContext()(require, __dirname)
