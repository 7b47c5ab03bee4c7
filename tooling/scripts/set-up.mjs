// Installs and builds whatever is missing or stale. It leaves stdout to the command that follows it.
import './install.mjs'
import { run } from './workspace.mjs'

run('turbo', ['run', 'build', '--output-logs=errors-only'])
