// Log text reaches the page only through these two, as text nodes. Neither makes HTML of it, and neither loads anything.
import Anser from 'anser'
import { createElement, Fragment, memo, type ReactNode } from 'react'
import ReactMarkdown, { type Components } from 'react-markdown'
import remarkGfm from 'remark-gfm'

// biome-ignore lint/suspicious/noControlCharactersInRegex: these would hide or reorder text
const HIDDEN = /[\x00-\x08\x0b-\x1f\x7f\u202a-\u202e\u2066-\u2069]/g
const MAX_MARKS = 500

const visible = (text: string): string => text.replaceAll('\r\n', '\n').replace(HIDDEN, '\ufffd')

export function withoutColour(text: string): string {
  return visible(Anser.ansiToText(text))
}

function marked(text: string, find: string | undefined): ReactNode {
  if (!find) return text
  const pieces = text.split(new RegExp(`(${find.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')})`, 'i'))
  if (pieces.length > 2 * MAX_MARKS) return text
  return createElement(
    Fragment,
    null,
    ...pieces.map((piece, at) => (at % 2 ? createElement('mark', null, piece) : piece)),
  )
}

/** Output with its colours, and with `find` marked. */
export const Output = memo(({ text, find }: { text: string; find?: string }): ReactNode => {
  const spans = Anser.ansiToJson(text, { use_classes: true, remove_empty: true }).map(
    ({ content, fg, decorations }) =>
      createElement(
        'span',
        {
          className:
            [fg, ...decorations.map((each) => `ansi-${each}`)].filter(Boolean).join(' ') || undefined,
        },
        marked(visible(content), find),
      ),
  )
  return createElement('pre', { className: 'output' }, ...spans)
})

const heading: Components['h1'] = ({ children }) => <p className="heading">{children}</p>
const COMPONENTS: Components = {
  img: ({ alt }) => <span className="badge">image{alt && `: ${alt}`}</span>,
  a: ({ href = '', children }) =>
    /^https?:\/\//i.test(href) ? (
      <a href={href} title={href} target="_blank" rel="noreferrer noopener">
        {children}
      </a>
    ) : (
      <span>{children}</span>
    ),
  input: ({ checked }) => <span>{checked ? '☑' : '☐'}</span>,
  // A message's headings are not the page's.
  ...Object.fromEntries([1, 2, 3, 4, 5, 6].map((level) => [`h${level}`, heading])),
}
/** Lists and quotes nested this deep would overflow the parser's stack. */
const TOO_DEEP = /^(?:[\t >*+-]|\d+[.)]){100}|[[*_]{100}/m

export const Markdown = memo(({ text }: { text: string }): ReactNode => {
  if (TOO_DEEP.test(text)) return <Output text={text} />
  return (
    <div className="markdown">
      <ReactMarkdown remarkPlugins={[remarkGfm]} components={COMPONENTS}>
        {withoutColour(text)}
      </ReactMarkdown>
    </div>
  )
})
