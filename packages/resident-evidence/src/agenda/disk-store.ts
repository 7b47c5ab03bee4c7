import { randomUUID } from 'node:crypto'
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { link, mkdir, open, rm, writeFile } from 'node:fs/promises'
import { dirname, join, resolve } from 'node:path'
import type { RevisionStore } from './revision-store.js'

/** Finding the latest revision lists one shelf, so it costs the same however many there are. */
const SHELF_REVISIONS = 256

/** One private file a revision, at `<folder>/<shelf>/<revision>.json`. The folder is made at the first write. */
export function diskRevisionStore(folder: string): RevisionStore {
  const pathOf = (revision: number): string =>
    resolve(folder, `${Math.floor(revision / SHELF_REVISIONS)}`, `${revision}.json`)
  return {
    async latest() {
      // The top shelf is empty if a writer was killed just after making it.
      for (const shelf of numbersIn(folder, /^\d+$/)) {
        const [latest] = numbersIn(join(folder, `${shelf}`), /^\d+\.json$/)
        if (latest !== undefined) return latest
      }
      return 0
    },

    async read(revision, maxBytes) {
      const stats = statSync(pathOf(revision), { throwIfNoEntry: false })
      return !stats?.isFile()
        ? 'missing'
        : stats.size > maxBytes
          ? 'too-large'
          : readFileSync(pathOf(revision))
    },

    async publish(revision, bytes) {
      const path = pathOf(revision)
      const draft = join(dirname(path), `${randomUUID()}.draft`)
      const firstMade = await mkdir(dirname(path), { recursive: true, mode: 0o700 })
      try {
        await writeFile(draft, bytes, { mode: 0o600, flush: true })
        // Unlike a rename, a link fails if the name is taken.
        await link(draft, path)
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false
        throw error
      } finally {
        await rm(draft, { force: true })
      }
      for (let made = path; made.length >= (firstMade ?? path).length; made = dirname(made))
        await syncFolder(dirname(made))
      return true
    },
  }
}

/** Highest first. */
function numbersIn(folder: string, pattern: RegExp): number[] {
  const names = statSync(folder, { throwIfNoEntry: false }) ? readdirSync(folder) : []
  return names
    .filter((name) => pattern.test(name))
    .map((name) => Number.parseInt(name, 10))
    .sort((a, b) => b - a)
}

async function syncFolder(folder: string): Promise<void> {
  const handle = process.platform === 'win32' ? undefined : await open(folder, 'r')
  await handle?.sync().finally(() => handle.close())
}
