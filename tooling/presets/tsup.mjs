/**
 * The build of a published library.
 * @param {Record<string, string>} entry
 * @returns {import('tsup').Options}
 */
export function library(entry = { index: 'src/index.ts' }) {
  return { entry, format: 'esm', target: 'node26', dts: true, clean: true, removeNodeProtocol: false }
}
