/** Holds one agenda's revisions, numbered from 1. It knows nothing of what they mean. */
export interface RevisionStore {
  /** The highest revision, or 0. */
  latest(): Promise<number>
  /** It reads nothing of a revision that has more than `maxBytes`. */
  read(revision: number, maxBytes: number): Promise<Uint8Array | 'missing' | 'too-large'>
  /** Stores the revision whole and durably, unless that number is taken. Of those who race for it, one gets true. */
  publish(revision: number, bytes: Uint8Array): Promise<boolean>
}

export function memoryRevisionStore(): RevisionStore {
  const revisions: Uint8Array[] = []
  return {
    latest: async () => revisions.length,
    async read(revision, maxBytes) {
      const bytes = revisions[revision - 1]
      return !bytes ? 'missing' : bytes.length > maxBytes ? 'too-large' : bytes
    },
    async publish(revision, bytes) {
      if (revisions[revision - 1]) return false
      revisions[revision - 1] = Uint8Array.from(bytes)
      return true
    },
  }
}
