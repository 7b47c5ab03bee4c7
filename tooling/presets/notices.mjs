import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

/**
 * An esbuild plugin that adds a file with the licence of each package that is bundled.
 * @returns {NonNullable<import('tsup').Options['esbuildPlugins']>[number]}
 */
export function notices() {
  return {
    name: 'notices',
    setup(build) {
      build.initialOptions.metafile = true
      build.onEnd(({ metafile, outputFiles }) => {
        const inputs = Object.keys(metafile?.inputs ?? {})
        const folders = new Set(
          inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []),
        )
        const text = [...folders].sort().map(noticeOf).join('\n\n')
        const path = join(build.initialOptions.outdir ?? '', 'third-party-notices.txt')
        outputFiles?.push({ path, text, contents: Buffer.from(text), hash: '' })
      })
    },
  }
}

/** @param {string} folder */
function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each))
  return `${name} ${version} (${license})\n\n${file ? readFileSync(join(folder, file), 'utf8') : ''}`
}
