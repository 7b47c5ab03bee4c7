import { expect, test } from 'vitest'
import { madeUpRepository, runScript } from './made-up-repository.mjs'

const SOUND = {
  'packages/matcher/package.json': { name: '@verbatim/matcher' },
  'packages/matcher/README.md': 'Masking is at `@verbatim/matcher/secrets`.',
  'packages/cursor-codec/package.json': { name: '@verbatim/cursor-codec' },
  'packages/session-evidence/package.json': {
    name: '@verbatim/session-evidence',
    dependencies: { '@verbatim/matcher': 'workspace:^' },
  },
  'packages/session-evidence/src/index.ts': "import '@verbatim/matcher/inner'; import './scan/scan.js'",
  'packages/session-evidence/src/scan/scan.ts': "import '../store/store.js'; import '../errors.js'",
  'packages/session-evidence/src/store/store.ts': "import '../errors.js'",
  'packages/session-evidence/src/store/store.test.ts': "import '../scan/scan.js'; process.env.HOME",
  'packages/session-evidence/src/errors.ts': "// Not process.env, nor import('./scan/scan.js').",
  'apps/server/package.json': { name: '@verbatim/server', private: true },
  'apps/server/src/index.ts': "import '@verbatim/matcher/secrets'; const { env } = options; options.env",
  'apps/server/src/index.test.ts': "import '@verbatim/session-evidence/engine'",
  'apps/reference/package.json': { name: '@verbatim/cli' },
  'apps/reference/src/host/places.ts': "import '@verbatim/server/tenants'; process.env.HOME",
  'docs/index.md': 'The layers share `@verbatim/session-evidence/engine`.',
}

const check = (files) => runScript(madeUpRepository({ ...SOUND, ...files }), 'check-layers.mjs')

test('a repository that keeps every rule passes', () => {
  expect(check({})).toEqual({ status: 0, output: expect.stringContaining('Imports point down only') })
})

test.each([
  {
    rule: 'a package that is not a layer',
    files: { 'packages/extra/package.json': { name: '@verbatim/extra' } },
    fault: 'packages/extra is not one of the six layers',
  },
  {
    rule: 'an import of a higher layer',
    files: { 'packages/cursor-codec/src/a.ts': "import '@verbatim/session-evidence'" },
    fault: 'packages/cursor-codec/src/a.ts uses @verbatim/session-evidence, which is not below',
  },
  {
    rule: 'an import of an app by a layer',
    files: { 'packages/cursor-codec/src/a.ts': "export { a } from '@verbatim/server'" },
    fault: 'packages/cursor-codec/src/a.ts uses @verbatim/server, which is not below',
  },
  {
    rule: 'a dependency on a layer of the same height',
    files: {
      'packages/cursor-codec/package.json': {
        name: '@verbatim/cursor-codec',
        dependencies: { '@verbatim/matcher': 'workspace:^' },
      },
    },
    fault: 'packages/cursor-codec/package.json uses @verbatim/matcher, which is not below',
  },
  {
    rule: 'an app that imports an undocumented subpath, though a documented one starts the same',
    files: { 'apps/server/src/page.tsx': "const page = <p>It's {import('@verbatim/matcher/secret')}</p>" },
    fault: 'apps/server/src/page.tsx imports @verbatim/matcher/secret, which no README or docs page names',
  },
  {
    rule: 'an app that imports the engine, though it is documented',
    files: { 'apps/server/src/a.ts': "import type { A } from '@verbatim/session-evidence/engine'" },
    fault: 'apps/server/src/a.ts imports @verbatim/session-evidence/engine, which is only for the layers',
  },
  {
    rule: 'a relative import of another workspace, even in a test',
    files: { 'apps/reference/src/a.test.ts': "import '../../server/src/index.js'" },
    fault: 'apps/reference/src/a.test.ts imports ../../server/src/index.js, outside its workspace',
  },
  {
    rule: 'a cycle of workspaces',
    files: { 'apps/server/src/a.ts': "type A = import('@verbatim/cli/catalog').A" },
    fault: 'Workspaces import each other: @verbatim/cli, @verbatim/server',
  },
  {
    rule: 'a cycle of folders through a type',
    files: { 'packages/session-evidence/src/store/a.ts': "import type { A } from '../scan/deep/a.js'" },
    fault: 'store/ -> scan/: packages/session-evidence/src/store/a.ts',
  },
  {
    rule: 'a cycle of folders through a dynamic import',
    files: { 'packages/session-evidence/src/store/a.ts': "await import('../scan/scan.js')" },
    fault: 'Folders of packages/session-evidence/src import each other: scan/, store/',
  },
  {
    rule: 'a cycle of folders through a file beside them',
    files: { 'packages/session-evidence/src/errors.ts': "import './scan/scan.js'" },
    fault: 'Folders of packages/session-evidence/src import each other: errors, scan/, store/',
  },
  {
    rule: "the environment in another app's host folder",
    files: { 'apps/server/src/host/a.ts': 'process.env.HOME' },
    fault: 'apps/server/src/host/a.ts uses process.env',
  },
  ...[
    'start({ env: process.env })',
    "globalThis.process['env']",
    'const { env: variables } = process',
    "import { env } from 'node:process'",
  ].map((code) => ({
    rule: `\`${code}\` in a layer`,
    files: { 'packages/matcher/src/a.ts': code },
    fault: 'packages/matcher/src/a.ts uses process.env',
  })),
])('it fails on $rule', ({ files, fault }) => {
  expect(check(files)).toEqual({ status: 1, output: expect.stringContaining(fault) })
})
