import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { madeUpRepository, runScript, writeFiles } from './made-up-repository.mjs'

const manifest = (exports) => ({ name: '@verbatim/matcher', version: '1.0.0', type: 'module', exports })
const declarations = (type) =>
  `interface Options { limit: ${type} }\ndeclare function find(options: Options): void\nexport { find }`

test('a changed type, a new entry point and a removed one each fail the check until the reports are written', () => {
  const repository = madeUpRepository({
    'packages/matcher/package.json': manifest({
      '.': { types: './dist/index.d.ts' },
      './old': { types: './dist/other.d.ts' },
    }),
    'packages/matcher/dist/index.d.ts': declarations('number'),
    'packages/matcher/dist/other.d.ts': 'export declare const other: string',
  })
  expect(runScript(repository, 'api-reports.mjs', '--write')).toMatchObject({ status: 0 })
  expect(runScript(repository, 'api-reports.mjs')).toMatchObject({ status: 0 })

  writeFiles(repository, {
    'packages/matcher/package.json': manifest({
      '.': { types: './dist/index.d.ts' },
      './new': { types: './dist/other.d.ts' },
    }),
    'packages/matcher/dist/index.d.ts': declarations('bigint'),
  })
  const { status, output } = runScript(repository, 'api-reports.mjs')
  expect(status).toBe(1)
  for (const name of ['matcher', 'matcher.new', 'matcher.old'])
    expect(output).toContain(`api/${name}.api.md is out of date`)

  expect(runScript(repository, 'api-reports.mjs', '--write')).toMatchObject({ status: 0 })
  expect(readdirSync(join(repository, 'api'))).toEqual(['matcher.api.md', 'matcher.new.api.md'])
  expect(readFileSync(join(repository, 'api/matcher.api.md'), 'utf8')).toContain('limit: bigint')
})
