// Log text reaches the page only as text nodes. Nothing here makes HTML of it, or loads anything that it names.
import Anser from 'anser'
import { memo, type ReactNode } from 'react'
import ReactMarkdown, { type Components } from 'react-markdown'
import remarkGfm from 'remark-gfm'

// biome-ignore lint/suspicious/noControlCharactersInRegex: these would hide or reorder text
const HIDDEN = /[\x00-\x08\x0b-\x1f\x7f\u202a-\u202e\u2066-\u2069]/g
const MAX_MARKS = 500

const visible = (text: string): string => text.replaceAll('\r\n', '\n').replace(HIDDEN, '\ufffd')

export function withoutColour(text: string): string {
  return visible(Anser.ansiToText(text))
}

/** One text to mark, or several. */
type Find = string | readonly string[] | undefined

/** For each UTF-16 unit, 1 if it is in an occurrence of `find`. */
function marksIn(text: string, find: Find): Uint8Array {
  const marks = new Uint8Array(text.length)
  const pattern = [find ?? []]
    .flat()
    .filter(Boolean)
    .sort((a, b) => b.length - a.length)
    .map((each) => each.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'))
    .join('|')
  const found = pattern ? [...text.matchAll(new RegExp(pattern, 'gi'))] : []
  for (const { index, 0: match } of found.slice(0, MAX_MARKS)) marks.fill(1, index, index + match.length)
  return marks
}

/** Output with its colours, and with `find` marked, also where a colour changes inside it. */
export const Coloured = memo(({ text, find }: { text: string; find?: Find }): ReactNode => {
  const runs = Anser.ansiToJson(text, { use_classes: true, remove_empty: true })
  const plain = runs.map(({ content }) => visible(content)).join('')
  const marks = marksIn(plain, find)
  const pieces: ReactNode[] = []
  let start = 0
  for (const { content, fg, decorations } of runs) {
    const className =
      [fg, ...decorations.map((each) => `ansi-${each}`)].filter(Boolean).join(' ') || undefined
    for (const runEnd = start + visible(content).length; start < runEnd;) {
      const change = marks.subarray(start, runEnd).indexOf(marks[start] ? 0 : 1)
      const end = change < 0 ? runEnd : start + change
      const piece = plain.slice(start, end)
      pieces.push(
        <span key={start} className={className}>
          {marks[start] ? <mark>{piece}</mark> : piece}
        </span>,
      )
      start = end
    }
  }
  return pieces
})

export function Output(props: { text: string; find?: string }): ReactNode {
  return (
    <pre className="output">
      <Coloured {...props} />
    </pre>
  )
}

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
