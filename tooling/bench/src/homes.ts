import { existsSync, mkdirSync, readFileSync, rmSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { type Agent, LOG_FOLDERS, Random, SampleHome, SampleLog, type Step } from '@verbatim/sample-logs'
import { Texts } from './text.js'

export const MiB = 1024 * 1024
/** Each is planted in one log. */
export const RARE_WORDS = [
  'quokkaProvisioner',
  'EHOSTDOWNX',
  'marmaladeCheckpoint',
  'zephyr_ledger',
  'Tamarindo',
  'rhubarbMigration',
  'ORA-00942',
  'gondolaService',
  'pumpernickel',
  'kestrelRouter',
  'SIGWOMBAT',
  'lagoon.internal',
  'basaltWorker',
  'nutmeg_cache',
  'Fjordline',
  'obeliskQueue',
]
export const RARE_PHRASE = 'connection to the ledger replica was refused'
export const COMMON_WORDS_PHRASE = 'the value of the type is not the same as this one'
export const CJK_PHRASE = '在庫不足'

export interface HomePlan {
  readonly name: string
  readonly logs: number
  readonly bytes: number
  /** By default, code and logs, with the largest outputs in side files. `inline` keeps those in the log. */
  readonly output?: 'inline' | 'cjk' | 'base64'
}

export interface BenchHome extends HomePlan {
  readonly home: SampleHome
  readonly folders: readonly string[]
  /** The oldest log. */
  readonly first: { readonly path: string; readonly sessionId: string }
}

const AGENT_MIX: readonly Agent[] = [
  'claude-code',
  'codex',
  'claude-code',
  'pi',
  'claude-code',
  'codex',
  'claude-code',
  'native',
]

/** Sizes follow what people report: results with a median of 315 bytes and a 90th centile of 3 KB. */
export function turnOf(texts: Texts, random: Random, kind?: HomePlan['output']): Step[] {
  const steps: Step[] = [{ prompt: texts.prose(texts.size(150, 1)) }]
  for (let calls = texts.size(3, 0.9); calls > 0; calls--) {
    if (random.next() < 0.3) steps.push({ think: texts.prose(texts.size(300, 1)) })
    if (random.next() < 0.4) steps.push({ say: texts.prose(texts.size(120, 0.8)) })
    if (random.next() < 0.3) steps.push({ noise: texts.size(400, 1) })
    const length = Math.min(MiB, texts.size(kind === 'base64' ? 20_000 : 315, kind === 'base64' ? 1 : 1.8))
    const output = kind && kind !== 'inline' ? texts[kind](length) : texts.output(length)
    const cut = length > 50_000 && !kind ? 'side-file' : undefined
    steps.push({
      tool: random.pick(['Bash', 'Bash', 'Read', 'Edit', 'Grep']),
      command: texts.command(),
      output,
      isError: random.next() < 0.06,
      cut,
    })
  }
  return [...steps, { answer: texts.prose(texts.size(400, 0.8)) }]
}

/** The same home for the same plan and seed. It is kept in `folder`, and made only once. */
export function benchHome(folder: string, plan: HomePlan, seed: number): BenchHome {
  const path = join(folder, `${plan.name}-${plan.logs}-${plan.bytes}-${seed}`)
  const mark = join(path, 'first.json')
  if (!existsSync(mark)) rmSync(path, { recursive: true, force: true })
  const home = new SampleHome(path)
  home.env.TMPDIR = process.env.TMPDIR = join(path, 'tmp')
  mkdirSync(home.env.TMPDIR, { recursive: true })
  if (!existsSync(mark)) home.write('first.json', JSON.stringify(generate(home, plan, seed)))
  const folders = ['.claude', '.codex', '.pi', LOG_FOLDERS.native, 'tmp']
    .map((name) => join(path, name))
    .filter((each) => existsSync(each))
  return { ...plan, home, folders, first: JSON.parse(readFileSync(mark, 'utf8')) }
}

function generate(
  home: SampleHome,
  { name, logs, bytes, output }: HomePlan,
  seed: number,
): BenchHome['first'] {
  console.error(`Writing ${name}: ${logs} logs, ${Math.round(bytes / MiB)} MiB`)
  const random = new Random(seed)
  const texts = new Texts(random)
  const weights = Array.from({ length: logs }, () => texts.size(1000, bytes / logs > 100_000 ? 1.7 : 0.3))
  let weightLeft = weights.reduce((sum, weight) => sum + weight)
  let bytesLeft = bytes
  const planted = [...RARE_WORDS, RARE_PHRASE, COMMON_WORDS_PHRASE, CJK_PHRASE].map((text) => ({
    text,
    log: random.below(logs),
  }))
  let first: BenchHome['first'] | undefined
  for (const [n, weight] of weights.entries()) {
    const agent = AGENT_MIX[n % AGENT_MIX.length] as Agent
    const project = `project-${random.below(40)}`
    const subfolder =
      agent === 'native'
        ? ''
        : agent === 'codex'
          ? `../../${1 + Math.floor((n * 12) / logs)}/${n % 9}`
          : `../${project}`
    const startAt = Date.UTC(2026, 0, 1) + (n * 3e10) / logs
    const log = new SampleLog(agent, {
      folder: join(home.path, LOG_FOLDERS[agent], subfolder),
      seed: seed * 1e6 + n,
      cwd: `/srv/${project}`,
      startAt,
      keepsTruth: false,
    })
    const target = (bytesLeft * weight) / weightLeft
    if (target < 10_000)
      log.append([
        { prompt: texts.prose(100) },
        { command: texts.command(), output: texts.output(target / 4) },
        { answer: texts.prose(200) },
      ])
    else while (log.bytes < target) log.append(turnOf(texts, random, output))
    for (const { text } of planted.filter((plant) => plant.log === n))
      log.append([
        { prompt: 'Check.' },
        { output: `${texts.output(300)} ${text} ${texts.output(300)}` },
        { answer: 'Done.' },
      ])
    utimesSync(log.path, new Date(log.now()), new Date(log.now()))
    first ??= { path: log.path, sessionId: log.sessionId }
    bytesLeft -= log.bytes
    weightLeft -= weight
  }
  return first as BenchHome['first']
}
