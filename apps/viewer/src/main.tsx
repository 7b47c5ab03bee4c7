import { QueryClient, QueryClientProvider } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { createRoot } from 'react-dom/client'
import { takeTokenFromLink } from './api.js'
import { onKeyDown } from './keys.js'
import { MapView } from './map/map-view.js'
import { useRoute } from './route.js'
import { SearchView } from './search/search-view.js'
import { FullText } from './session/full-text.js'
import { RefView, SessionView } from './session/session-view.js'

function View(): ReactNode {
  const { path, query } = useRoute()
  const [kind, id = '', tab] = path
  const hit = { at: Number(query.at) || 0, find: query.find }
  if (kind === 'ref') return <RefView key={id} hit={{ ref: id, ...hit }} />
  if (kind === 'text') return <FullText key={id} hit={{ ref: id, ...hit }} />
  if (kind === 'sessions')
    return tab === 'map' ? (
      <MapView key={id} id={id} />
    ) : (
      <SessionView key={`${id} ${query.log}`} id={id} log={query.log} />
    )
  return <SearchView query={query} />
}

function toggleTheme(): void {
  const root = document.documentElement
  const isDark = root.dataset.theme
    ? root.dataset.theme === 'dark'
    : matchMedia('(prefers-color-scheme: dark)').matches
  root.dataset.theme = isDark ? 'light' : 'dark'
  localStorage.setItem('verbatim-theme', root.dataset.theme)
}

takeTokenFromLink()
addEventListener('hashchange', () => {
  if (!location.hash.startsWith('#token=')) return
  takeTokenFromLink()
  location.reload()
})
addEventListener('keydown', onKeyDown)
document.documentElement.dataset.theme = localStorage.getItem('verbatim-theme') ?? ''

// The server is on this machine, so being offline is no reason to wait.
const queries = {
  retry: false,
  refetchOnWindowFocus: false,
  refetchOnReconnect: false,
  networkMode: 'always',
} as const
createRoot(document.getElementById('root') as HTMLElement).render(
  <QueryClientProvider
    client={new QueryClient({ defaultOptions: { queries, mutations: { networkMode: 'always' } } })}
  >
    <header className="top">
      <a href="#/" className="brand">
        Verbatim
      </a>
      <span className="keys">
        <kbd>/</kbd> search <kbd>j</kbd> <kbd>k</kbd> move
      </span>
      <button type="button" className="quiet" onClick={toggleTheme}>
        Light or dark
      </button>
    </header>
    <main>
      <View />
    </main>
  </QueryClientProvider>,
)
