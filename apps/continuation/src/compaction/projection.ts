import { withoutPrivateCommands, wrapperOf } from './contents.js'
import { keyed, SUMMARY_TYPE } from './messages.js'
import { withStub } from './stubs.js'
import type { CompressionBlock, CompressionState, MessageLike, MessageRef } from './types.js'

export interface Projection<Message> {
  readonly messages: Message[]
  /** Blocks that were not applied, or only in part, since their messages are gone or have changed. */
  readonly unresolved: string[]
}

/** What the model is sent. The given messages are not changed. */
export function project(
  messages: readonly MessageLike[],
  state: CompressionState | undefined,
): Projection<MessageLike> {
  const projection = projectRefs(keyed(messages), state)
  return { ...projection, messages: projection.messages.map(({ message }) => message) }
}

/** A stubbed message keeps its key, so that a later block can cover it and either can be undone alone. */
export function projectRefs(
  refs: readonly MessageRef[],
  state: CompressionState | undefined,
): Projection<MessageRef> {
  const places = new Map<string | undefined, number>()
  for (let at = 0; at < refs.length; at++) places.set(refs[at]?.key, at)
  const slots: (MessageRef | undefined)[] = [...refs]
  const unresolved = (state?.blocks ?? []).filter((block) => !apply(block, slots, places)).map(({ id }) => id)
  return { messages: slots.filter((slot) => slot !== undefined), unresolved }
}

function apply(
  block: CompressionBlock,
  slots: (MessageRef | undefined)[],
  places: ReadonlyMap<string | undefined, number>,
): boolean {
  const { id, stubs, messageKeys } = block
  if (stubs) {
    let applied = 0
    for (const stub of stubs) {
      const at = places.get(stub.key) ?? -1
      const slot = slots[at]
      if (slot?.key !== stub.key) continue
      slots[at] = { ...slot, message: withStub(slot.message, stub) }
      applied++
    }
    return applied === stubs.length
  }
  // All or nothing, since half a range could part a call from its result.
  const start = places.get(messageKeys[0]) ?? -1
  if (!messageKeys.every((key, at) => slots[start + at]?.key === key)) return false
  const timestamp = slots[start]?.message.timestamp
  const replaced = slots.slice(start, start + messageKeys.length) as MessageRef[]
  const contents = withoutPrivateCommands(block.contents, replaced)
  slots.fill(undefined, start, start + messageKeys.length)
  slots[start] = {
    key: id,
    message: {
      role: 'custom',
      customType: SUMMARY_TYPE,
      content: wrapperOf({ ...block, contents }),
      display: true,
      details: { blockId: id },
      timestamp,
    },
  }
  return true
}
