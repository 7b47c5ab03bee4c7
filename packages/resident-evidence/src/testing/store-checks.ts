import assert from 'node:assert/strict'
import type { RevisionStore } from '../agenda/revision-store.js'
import { type Check, checksOf } from './check.js'

/** What the agenda relies on a store for. `create` gives an empty one. */
export function revisionStoreChecks(create: () => RevisionStore | Promise<RevisionStore>): Check[] {
  return checksOf<RevisionStore>(
    {
      async 'gives back what was published, and knows the latest'(store) {
        assert.deepEqual([await store.latest(), await store.read(1, 9)], [0, 'missing'])
        for (let revision = 1; revision <= 12; revision++)
          assert.equal(await store.publish(revision, Uint8Array.of(revision, 0)), true)
        assert.deepEqual([await store.latest(), ...(await store.read(10, 2))], [12, 10, 0])
      },
      async 'reads nothing above the limit'(store) {
        await store.publish(1, Uint8Array.of(1, 2, 3))
        assert.equal(await store.read(1, 2), 'too-large')
      },
      async 'lets one of several racers publish a revision, and keeps its bytes'(store) {
        const outcomes = await Promise.all(
          [0, 1, 2, 3].map((racer) => store.publish(1, Uint8Array.of(racer))),
        )
        assert.equal(outcomes.filter(Boolean).length, 1)
        assert.deepEqual([...(await store.read(1, 1))], [outcomes.indexOf(true)])
      },
    },
    create,
  )
}
