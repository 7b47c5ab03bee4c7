import { expect, test } from 'vitest'
import { changeBetween } from '../index.js'

test.each([
  [{ size: 10, version: 'a' }, 'none'],
  [{ size: 11, version: 'b' }, 'grown'],
  [{ size: 10, version: 'b' }, 'rewritten'],
  [{ size: 9, version: 'b' }, 'rewritten'],
  [{ size: 9, version: 'a' }, 'rewritten'],
])('the change from 10 bytes at version a to %j is %s', (now, change) => {
  expect(changeBetween({ size: 10, version: 'a' }, now)).toBe(change)
})
