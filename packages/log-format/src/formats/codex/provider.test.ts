import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { scratchFolder } from '@verbatim/sample-logs'
import { expect, test } from 'vitest'

/** Runs a statement on the built package, and counts by V8's coverage how often the TOML parser was evaluated. */
function run(statement) {
  const coverage = scratchFolder()
  const built = new URL('../../../dist/index.js', import.meta.url).href
  const script = `import { codex } from ${JSON.stringify(built)}\n${statement}`
  const printed = execFileSync(process.execPath, ['--input-type=module', '--eval', script], {
    env: { NODE_V8_COVERAGE: coverage },
    encoding: 'utf8',
  })
  const { result } = JSON.parse(readFileSync(join(coverage, readdirSync(coverage)[0]), 'utf8'))
  const parser = result
    .flatMap((file) => file.functions)
    .find((each) => each.functionName.includes('smol-toml'))
  return { printed, evaluations: parser.ranges[0].count }
}

test('the built package evaluates the TOML parser only when it reads settings', () => {
  const home = scratchFolder()
  writeFileSync(join(home, 'config.toml'), 'model_provider = "azure"')
  const session = JSON.stringify({ sessionId: 's', cwd: '/', home, startedAt: 1 })
  expect(run('console.log(codex.name)')).toEqual({ printed: 'codex\n', evaluations: 0 })
  expect(run(`console.log(codex.write(${session}, [])[0].payload.model_provider)`)).toEqual({
    printed: 'azure\n',
    evaluations: 1,
  })
})
