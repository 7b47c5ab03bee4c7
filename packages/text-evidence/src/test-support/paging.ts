import type { SearchPage, SearchRequest, TextEvidence } from '../types.js'

const MAX_PAGES = 2000

/** Pages a search to its end. `evidenceFor` is asked before each page, and may give a new evidence each time. */
export async function allPages(
  evidenceFor: (pagesSoFar: number) => TextEvidence,
  request: SearchRequest,
): Promise<SearchPage[]> {
  const pages: SearchPage[] = []
  let cursor: string | undefined
  do {
    if (pages.length === MAX_PAGES) throw new Error(`The search has not ended after ${MAX_PAGES} pages.`)
    const page = await evidenceFor(pages.length).search({ ...request, cursor })
    pages.push(page)
    cursor = page.nextCursor ?? undefined
  } while (cursor)
  return pages
}

export function excerptsOf(...pages: readonly SearchPage[]): string[] {
  return pages.flatMap(({ matches }) => matches.map(({ excerpt }) => excerpt))
}
