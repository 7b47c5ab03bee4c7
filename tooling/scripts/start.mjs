// `npm start`: the command with the given arguments, or else a search of the sample session.
import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { root } from './workspace.mjs'

const given = process.argv.slice(2)
const sample = ['search', 'ECONNRESET', '--log', 'docs/sample-session.jsonl']
if (given.length === 0) console.error(`$ verbatim ${sample.join(' ')}\n`)

const command = join(root, 'apps', 'reference', 'dist', 'bin', 'verbatim.cjs')
const { status } = spawnSync(process.execPath, [command, ...(given.length > 0 ? given : sample)], {
  // npm moves to the package's root, and the caller's paths are relative to where they typed.
  cwd: given.length > 0 ? process.env.INIT_CWD : root,
  stdio: 'inherit',
})
process.exitCode = status ?? 2
