import { argumentText, asObject } from '@verbatim/log-format'
import { pathIn, pathsChangedBy } from '../source/calls.js'
import { previewOf } from './atoms.js'
import { callsOf, piecesOf } from './messages.js'
import type { Atom, BlockContents, CompressionBlock, MessageRef } from './types.js'

const ITEM_UNITS = 100
const LISTED = 12
const TELLING_LINE = /error|fail|exception|denied|not found|cannot/i

/** A shell command, or a script that is a call's whole input. */
export function commandIn(args: unknown): string | undefined {
  const { command, cmd } = asObject(args)
  return argumentText(typeof args === 'string' ? args : (command ?? cmd)) || undefined
}

/** Found by rule, so that even a thin summary leads back to the evidence. */
export function contentsOf(atoms: readonly Pick<Atom, 'messages'>[]): BlockContents {
  const refs = atoms.flatMap((atom) => atom.messages)
  const results = new Map(refs.map(({ message, textRefs }) => [message.toolCallId, textRefs?.[0]]))
  const contents: BlockContents = { refs: [], files: [], commands: [], errors: [] }
  for (const { message, textRefs = [], callRefs = {} } of refs) {
    contents.refs.push(...textRefs, ...Object.values(callRefs))
    for (const { id, name, arguments: args } of callsOf(message)) {
      const command = commandIn(args)
      const files = [pathIn(args) ?? [], pathsChangedBy(name, args, argumentText(args))].flat()
      contents.files.push(...files.map((path) => previewOf(path, 3 * ITEM_UNITS)))
      if (command)
        contents.commands.push({ text: previewOf(command, ITEM_UNITS), ref: id && results.get(id) })
    }
    if (message.command)
      contents.commands.push({ text: previewOf(message.command, ITEM_UNITS), ref: textRefs.at(-1) })
    if (!message.isError) continue
    const lines = (piecesOf(message)[0]?.text ?? '').split('\n', 200)
    contents.errors.push({
      text: previewOf(lines.find((line) => TELLING_LINE.test(line)) ?? lines.join(' '), ITEM_UNITS),
      ref: textRefs[0],
    })
  }
  return { ...contents, files: [...new Set(contents.files)] }
}

/** A stored block may list a private command among those of its range. Only those of the other messages stay. */
export function withoutPrivateCommands(
  contents: BlockContents,
  replaced: readonly MessageRef[],
): BlockContents {
  const messages = replaced.filter(({ message }) => !message.excludeFromContext)
  if (messages.length === replaced.length) return contents
  const sent = new Set(contentsOf([{ messages }]).commands.map(({ text }) => text))
  return { ...contents, commands: contents.commands.filter(({ text }) => sent.has(text)) }
}

/** What the model is sent in place of a summarised range. */
export function wrapperOf({
  id,
  topic,
  summary,
  contents,
}: Pick<CompressionBlock, 'id' | 'topic' | 'summary' | 'contents'>): string {
  const { refs, files, commands, errors } = contents
  const withRef = ({ text, ref }: BlockContents['errors'][number]): string =>
    ref ? `${text} (${ref})` : text
  const listed = (label: string, items: readonly string[], separator: string): string | false =>
    items.length > 0 &&
    `${label}${items.length > LISTED ? ` (the last ${LISTED} of ${items.length})` : ''}:${separator}${items.slice(-LISTED).join(separator)}`
  return [
    `<compacted block="${id}"${topic ? ` topic=${JSON.stringify(topic)}` : ''}>`,
    summary,
    listed('Files', files, ' '),
    listed('Commands', commands.map(withRef), '\n- '),
    listed('Errors', errors.map(withRef), '\n- '),
    refs.length > 0 &&
      `Verbatim has the exact text, from ${refs[0]} to ${refs.at(-1)}: search it, or read any ref.`,
    '</compacted>',
  ]
    .filter(Boolean)
    .join('\n')
}
