import type { Matcher } from '@verbatim/matcher'
import type { SessionEvidenceMatch } from '@verbatim/session-evidence'
import { type Found, type Position, Scan, Search } from '@verbatim/session-evidence/engine'
import { Copies } from '../search/copies.js'
import { type Hit, hitOf } from '../search/hits.js'
import { type SearchRequest, searchOptionsOf } from '../search/query.js'
import type { Logs } from '../sessions/logs.js'
import type { ScopedLog } from '../sessions/scope.js'

const PULL = 100

/**
 * Turns a resident source's matches into the app's hits. A match has only an excerpt, but a ref needs the
 * whole text and masking needs what surrounds it, so each line that has a match is searched once more.
 */
export class HitFinder {
  readonly #copies = new Copies([])
  readonly #doneLines = new Set<string>()

  constructor(
    private readonly logs: Logs,
    private readonly matcher: Matcher,
    private readonly request: Pick<SearchRequest, 'reveals' | 'isForModel'>,
  ) {}

  async *hitsOf(
    scoped: ScopedLog,
    turnId: string,
    matches: readonly SessionEvidenceMatch[],
  ): AsyncGenerator<Hit> {
    for (const { seq } of matches) {
      const line = `${scoped.file.path} ${turnId} ${seq}`
      if (this.#doneLines.has(line)) continue
      this.#doneLines.add(line)
      const search = new Search(
        this.matcher,
        { seq, turnId, sources: ['tool_result'] },
        'oldest',
        searchOptionsOf(this.request),
      )
      const position = search.start()
      for (let isFinished = false; !isFinished; ) {
        const hits: Hit[] = []
        isFinished = (await this.#pull(scoped, search, position, hits)) ?? true
        yield* hits
      }
    }
  }

  #pull(scoped: ScopedLog, search: Search, position: Position, hits: Hit[]): Promise<boolean | undefined> {
    return this.logs.open(scoped.file, (log) => {
      const take = async (found: Found): Promise<boolean> => {
        if (hits.length === PULL) return false
        if (this.#copies.isNew(this.#copies.likenessOf(found, scoped))) hits.push(await hitOf(log, found))
        return true
      }
      return new Scan(log, search, position, { end: log.reader.stamp.size, take }).run()
    })
  }
}
