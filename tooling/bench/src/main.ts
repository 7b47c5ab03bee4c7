import { execFileSync } from 'node:child_process'
import { availableParallelism, cpus, tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { archiving, pruning } from './catalog.js'
import { handoffPreview, projection } from './continuation.js'
import { extremes } from './extremes.js'
import { type BenchHome, benchHome, CJK_PHRASE, type HomePlan, MiB, RARE_WORDS } from './homes.js'
import { httpSearch, openingHits } from './http.js'
import { masking } from './masking.js'
import { mix } from './mix.js'
import { afterAppend, boundedCalls, hugeLog } from './one-log.js'
import { resident } from './resident.js'
import { againstBareNode, coldCache, compare, firstIndex, mainStore } from './stores.js'
import { tenants } from './tenants.js'

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    folder: { type: 'string', default: join(tmpdir(), 'verbatim-bench') },
    seed: { type: 'string', default: '1' },
    'query-seed': { type: 'string', default: '1' },
    patterns: { type: 'string' },
    each: { type: 'boolean' },
  },
})
const folder = resolve(values.folder)
const seed = Number(values.seed)
const home = (name: string, logs: number, mebibytes: number, output?: HomePlan['output']): BenchHome =>
  benchHome(folder, { name, logs, bytes: mebibytes * MiB, output }, seed)

async function otherStore(label: string, bench: BenchHome, query = RARE_WORDS[0] as string): Promise<void> {
  await firstIndex(bench, label)
  await compare(bench, `${label}: rare word`, [query])
}

const USUAL: Record<string, () => Promise<void>> = {
  bounded: () => boundedCalls(home('one', 1, 100)),
  mix: () =>
    mix(home('main', 2500, 2048), {
      seed: Number(values['query-seed']),
      patternFile: values.patterns,
      showsEach: values.each,
    }),
  main: () => mainStore(home('main', 2500, 2048)),
  async huge() {
    await hugeLog(home('inline', 1, 1024, 'inline'), 'alone', 20)
    await hugeLog(home('one', 1, 1024), 'and its side files, which ripgrep skips')
    await afterAppend(home('one', 1, 1024))
  },
  resident: () => resident(folder, seed),
  masking: () => masking(seed),
  catalog: () => pruning(folder),
  archive: () => archiving(home('main', 2500, 2048)),
  handoff: () => handoffPreview(home('one', 1, 500)),
  projection: () => projection(seed),
  async http() {
    await httpSearch(home('main', 2500, 2048))
    await openingHits(home('one', 1, 1), home('one', 1, 1024))
  },
  async small() {
    const bench = home('small', 250, 200)
    await otherStore('200 MiB in 250 logs', bench)
    await againstBareNode(bench, '200 MiB')
  },
  tiny: () => otherStore('20,000 logs of 4 KiB', home('tiny', 20_000, 80)),
  cjk: () => otherStore('1 GiB with CJK output', home('cjk', 1000, 1024, 'cjk'), CJK_PHRASE),
  base64: () => otherStore('1 GiB, mostly base64', home('base64', 1000, 1024, 'base64')),
}
/** These take much disk, root or servers, so they run only when named. */
const BY_NAME: typeof USUAL = {
  large: () => otherStore('20 GiB in 25,000 logs', home('large', 25_000, 20_480)),
  extremes: () => extremes(home('one', 1, 5120)),
  tenants: () => tenants(home('tiny', 10_000, 40), home('one', 1, 1024)),
  cold: () => coldCache(home('main', 2500, 2048)),
}

const suites = { ...USUAL, ...BY_NAME }
const unknown = positionals.find((name) => !(name in suites))
if (unknown)
  throw new Error(`There is no suite called ${unknown}. Use any of: ${Object.keys(suites).join(', ')}`)
const ripgrepVersion = execFileSync('rg', ['--version'], { encoding: 'utf8' }).split('\n')[0]
console.log(
  `${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}, ${ripgrepVersion}, seed ${seed}\n`,
)
console.log('| Work | Measured | Target |\n|---|---|---|')
for (const name of positionals.length > 0 ? positionals : Object.keys(USUAL)) await suites[name]?.()
