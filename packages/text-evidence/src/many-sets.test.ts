import { dirname } from 'node:path'
import { AGENTS, turn, writeSample } from '@verbatim/sample-logs'
import { expect, test } from 'vitest'
import { createLogIndex, createTextEvidence, folderLogs } from './index.js'

test.each(AGENTS)('a %s log that two sets list under one name gives each match once', async (agent) => {
  const log = writeSample(agent, [...turn('needle 1', 'needle 2'), ...turn('needle 3')])
  const newSet = () => ({ logs: folderLogs(dirname(log.path)), index: createLogIndex() })
  for (const limit of [1, 20]) {
    const found = []
    for (let cursor: string | null | undefined; cursor !== null && found.length < 20;) {
      // A new evidence for each page remembers nothing of the last.
      const evidence = createTextEvidence({ logs: [newSet(), newSet()] })
      const page = await evidence.search({ query: 'needle', limit, cursor })
      found.push(...page.matches.map(({ excerpt }) => /needle \d/.exec(excerpt)[0]))
      cursor = page.nextCursor
    }
    expect(found).toEqual(['needle 3', 'needle 2', 'needle 1'])
  }
})
