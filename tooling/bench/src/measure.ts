import { spawnSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { COMMAND } from '@verbatim/sample-logs'
import type { BenchHome } from './homes.js'

export type Work = () => unknown

/** Median milliseconds of each, taken in turn so that all meet the same machine. */
export async function sideBySide<Works extends Work[]>(
  rounds: number,
  ...works: Works
): Promise<{ [Key in keyof Works]: number }> {
  const times = works.map((): number[] => [])
  for (let round = 0; round < rounds; round++) {
    for (const [at, work] of works.entries()) {
      const start = performance.now()
      await work()
      times[at]?.push(performance.now() - start)
    }
  }
  return times.map((each) => each.sort((a, b) => a - b)[each.length >> 1]) as { [Key in keyof Works]: number }
}

/** Its stdout. The environment is the home's own, with no NODE_* variable. */
export function run({ home }: BenchHome, program: string, args: readonly string[]): string {
  const { stdout, stderr, status, error } = spawnSync(program, args, {
    env: home.env,
    cwd: home.cwd,
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
  })
  if (error || status === null || status > 1)
    throw new Error(`${program} ${args.join(' ')} failed: ${error?.message ?? stderr}`)
  return stdout
}

export function verbatim(bench: BenchHome, ...args: string[]): string {
  return run(bench, process.execPath, [COMMAND, ...args])
}

export function ripgrep(bench: BenchHome, ...args: string[]): string {
  return run(bench, 'rg', ['--no-ignore', '--no-config', ...args, ...bench.folders])
}

/** The command's peak resident memory in MiB, all threads included. `maxRSS` would count this process's too, from before the exec. */
export function peakMemory(bench: BenchHome, ...args: string[]): number {
  const report = join(bench.home.path, 'peak.txt')
  const hook = join(bench.home.path, 'peak.cjs')
  writeFileSync(
    hook,
    `process.on('exit', () => require('fs').writeFileSync(${JSON.stringify(report)}, /VmHWM:\\s*(\\d+)/.exec(require('fs').readFileSync('/proc/self/status', 'utf8'))[1]))`,
  )
  run(bench, process.execPath, ['--require', hook, COMMAND, ...args])
  return Math.round(Number(readFileSync(report, 'utf8')) / 1024)
}

export function ms(time: number): string {
  return time >= 1000 ? `${(time / 1000).toFixed(1)} s` : `${time.toFixed(time < 20 ? 1 : 0)} ms`
}

export function times(ratio: number): string {
  return `${ratio.toFixed(ratio < 1 ? 2 : 1)}x`
}

export function row(work: string, measured: string, target = '', isMet?: boolean): void {
  console.log(`| ${work} | ${measured} | ${target}${isMet === false ? ' (missed)' : ''} |`)
}

/** A row for Verbatim's time against ripgrep's. */
export function ratioRow(work: string, own: number, ripgrepTime: number, target?: number): void {
  row(
    work,
    `${ms(own)}; ripgrep ${ms(ripgrepTime)}; **${times(ripgrepTime / own)}**`,
    target ? `${target}x` : '',
    target ? ripgrepTime / own >= target : undefined,
  )
}
