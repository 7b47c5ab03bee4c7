// Each published package's `prepack`: leaves in its dist/ exactly what its source builds.
import { rmSync } from 'node:fs'
import { basename } from 'node:path'

if (!basename(process.env.npm_execpath ?? '').startsWith('pnpm')) {
  console.error(
    'Only pnpm turns `workspace:` and `catalog:` into version ranges. Run `npx pnpm pack`, or `npm run release`.',
  )
  process.exit(2)
}
// Turbo restores a cached build over what is there, which would leave the files of other builds in place.
rmSync('dist', { recursive: true, force: true })
await import('../set-up.mjs')
