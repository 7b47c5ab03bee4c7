// Publishes each package whose version the registry lacks, and tags it. Arguments go to `pnpm publish`.
import { root, run } from '../workspace.mjs'
import { pendingChangesets } from './changesets.mjs'

if (pendingChangesets(root).length > 0) {
  console.error(
    'Some changesets are in no version yet. Run `npm run release:version`, and commit the result.',
  )
  process.exit(2)
}
const args = process.argv.slice(2)
// pnpm packs one package at a time. `changeset publish` packs several at once, and their `prepack` builds would collide.
run('pnpm', ['publish', '--recursive', ...args], { stdio: 'inherit' })
if (!args.includes('--dry-run')) run('changeset', ['tag'], { stdio: 'inherit' })
