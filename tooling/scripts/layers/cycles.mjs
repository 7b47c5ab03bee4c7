import { alg, Graph } from '@dagrejs/graphlib'

/**
 * @typedef {object} Link One import, between two workspaces or two parts of one.
 * @property {string} from
 * @property {string} to
 * @property {string} file The importer.
 */

/**
 * @param {Link[]} links
 * @returns {{ members: string[], description: string }[]} Each set of members that all reach each other.
 */
export function cyclesOf(links) {
  const outward = links.filter(({ from, to }) => from !== to)
  const graph = new Graph()
  for (const { from, to } of outward) graph.setEdge(from, to)
  return alg.findCycles(graph).map((members) => {
    const inside = outward.filter(({ from, to }) => members.includes(from) && members.includes(to))
    return { members: members.toSorted(), description: describe(inside) }
  })
}

/**
 * A line for each pair of members, with the files that link them. The pairs that are easiest to part come first.
 * @param {Link[]} links
 */
function describe(links) {
  /** @type {Map<string, Set<string>>} */
  const filesByPair = new Map()
  for (const { from, to, file } of links) {
    const pair = `${from} -> ${to}`
    filesByPair.set(pair, (filesByPair.get(pair) ?? new Set()).add(file))
  }
  return [...filesByPair]
    .map(([pair, files]) => ({ pair, files: [...files] }))
    .sort((one, other) => one.files.length - other.files.length)
    .map(
      ({ pair, files }) => `  ${pair}: ${files[0]}${files.length > 1 ? ` and ${files.length - 1} more` : ''}`,
    )
    .join('\n')
}
