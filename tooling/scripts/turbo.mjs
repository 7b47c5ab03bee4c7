import { run } from './workspace.mjs'

run('turbo', ['run', ...process.argv.slice(2), '--output-logs=errors-only'], { stdio: 'inherit' })
