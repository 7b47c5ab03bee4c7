import type { LeftOut } from '../../left-out.js'

/** A host may add records of its own types, and they are not for searching. */
export const leftOut = {
  kindOf: ({ type }) => String(type),
  kinds: { bookkeeping: ['session_started', 'turn_completed', 'turn_started'] },
  fields: { bookkeeping: ['prev', 'spill', 'ts'] },
} satisfies LeftOut
