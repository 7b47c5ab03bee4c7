import { type ReactNode, useEffect, useRef, useState } from 'react'
import { searchLink } from '../route.js'
import { shortId } from '../wording.js'
import { Results } from './results.js'
import { SessionList } from './session-list.js'

type Query = Readonly<Record<string, string | undefined>>

const PAUSE_MS = 120
const SWITCHES = { errors: 'Errors only', caseSensitive: 'Match case', word: 'Whole word', regex: 'Regex' }
const CHOICES = {
  source: [
    'Kind',
    {
      '': 'Any text',
      tool_result: 'Tool output',
      tool_call: 'Tool calls',
      user_message: 'Your messages',
      assistant_message: "The agent's messages",
      derived_summary: 'Summaries',
    },
  ],
  since: ['Time', { '': 'Any time', '1d': 'Last day', '1w': 'Last week', '30d': 'Last 30 days' }],
} as const

export function SearchView({ query }: { query: Query }): ReactNode {
  const [typed, setTyped] = useState<Query>()
  const box = useRef<HTMLInputElement>(null)
  const form = typed ?? query
  const change = (name: string, value: string): void => setTyped({ ...form, [name]: value || undefined })
  useEffect(() => box.current?.focus({ preventScroll: true }), [])
  useEffect(() => {
    if (!typed) return undefined
    const timer = setTimeout(() => {
      location.replace(searchLink(typed))
      setTyped(undefined)
    }, PAUSE_MS)
    return () => clearTimeout(timer)
  }, [typed])

  return (
    <>
      <title>{query.query ? `${query.query} · Verbatim` : 'Verbatim'}</title>
      <h1 className="unseen">Search your sessions</h1>
      <search>
        <input
          ref={box}
          type="search"
          className="query"
          aria-label="Search"
          placeholder="An error, a path, a phrase…"
          maxLength={256}
          spellCheck={false}
          value={form.query ?? ''}
          onChange={({ target }) => change('query', target.value)}
        />
        <div className="filters">
          {Object.entries(CHOICES).map(([name, [label, options]]) => (
            <select
              key={name}
              aria-label={label}
              value={form[name] ?? ''}
              onChange={({ target }) => change(name, target.value)}
            >
              {Object.entries(options).map(([value, text]) => (
                <option key={value} value={value}>
                  {text}
                </option>
              ))}
            </select>
          ))}
          {['Tool', 'Agent'].map((label) => (
            <input
              key={label}
              aria-label={label}
              placeholder={`Any ${label.toLowerCase()}`}
              size={9}
              value={form[label.toLowerCase()] ?? ''}
              onChange={({ target }) => change(label.toLowerCase(), target.value)}
            />
          ))}
          {Object.entries(SWITCHES).map(([name, label]) => (
            <label key={name}>
              <input
                type="checkbox"
                checked={Boolean(form[name])}
                onChange={({ target }) => change(name, target.checked ? 'true' : '')}
              />{' '}
              {label}
            </label>
          ))}
          {form.session && (
            <button type="button" onClick={() => change('session', '')}>
              Only session {shortId(form.session)} ✕
            </button>
          )}
        </div>
      </search>
      {query.query || query.errors || query.tool || query.source ? (
        <Results query={{ query: '', ...query }} />
      ) : (
        <SessionList since={query.since} />
      )}
    </>
  )
}
