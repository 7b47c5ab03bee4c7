import { asObject } from '@verbatim/log-format'
import { previewOf } from './atoms.js'
import { commandIn } from './contents.js'
import { argumentsText, blocksOf, callsOf, charsIn, metricsOf } from './messages.js'
import type { Atom, MessageLike, Stub } from './types.js'

/** A stub takes about a third of this. */
const LARGE_CHARS = 250
const COMMAND_UNITS = 60

function stubText(chars: number, ref: string): string {
  return `[${chars} characters compacted; Verbatim reads them at ${ref}]`
}

/** Only for text that a ref gives back. A result with an image stays, since no ref gives an image. */
export function stubsFor({ messages }: Atom): Stub[] {
  return messages.flatMap(({ message, key, textRefs = [], callRefs = {} }): Stub[] => {
    const [ref] = textRefs
    if (message.role === 'toolResult') {
      const { contentChars, imageCount } = metricsOf([message])
      if (ref === undefined || contentChars <= LARGE_CHARS || imageCount > 0) return []
      const text = stubText(contentChars, ref)
      return [{ key, text, savedChars: contentChars - text.length }]
    }
    return callsOf(message).flatMap(({ id = '', arguments: args }) => {
      const callRef = callRefs[id]
      const shrunk = callRef === undefined ? args : shrink(args, callRef)
      const savedChars = charsIn(argumentsText(args)) - charsIn(argumentsText(shrunk))
      return savedChars > 0 ? { key, callId: id, arguments: shrunk, savedChars } : []
    })
  })
}

/** Short arguments, such as a file's path, stay; so does the start of a command. */
function shrink(args: unknown, ref: string): unknown {
  function stubbed(value: unknown, command: string | undefined): unknown {
    const chars = charsIn(argumentsText(value))
    return chars <= LARGE_CHARS
      ? value
      : `${command ? `${previewOf(command, COMMAND_UNITS)} ` : ''}${stubText(chars, ref)}`
  }
  if (typeof args === 'string') return stubbed(args, args)
  if (asObject(args) !== args) return args
  return Object.fromEntries(
    Object.entries(asObject(args)).map(([name, value]) => [
      name,
      stubbed(value, commandIn({ [name]: value })),
    ]),
  )
}

export function withStub(message: MessageLike, stub: Stub): MessageLike {
  if ('text' in stub) return { ...message, content: [{ type: 'text', text: stub.text }] }
  return {
    ...message,
    content: blocksOf(message).map((block) =>
      block.type === 'toolCall' && block.id === stub.callId ? { ...block, arguments: stub.arguments } : block,
    ),
  }
}
