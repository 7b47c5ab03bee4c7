import { useSyncExternalStore } from 'react'
import { sessionPath, withQuery } from './api.js'

/** All of the page's place is in the fragment, which is never sent to the server. */
export interface Route {
  readonly path: readonly string[]
  readonly query: Readonly<Record<string, string>>
}

function subscribe(onChange: () => void): () => void {
  addEventListener('hashchange', onChange)
  return () => removeEventListener('hashchange', onChange)
}

export function useRoute(): Route {
  const hash = useSyncExternalStore(subscribe, () => location.hash)
  const [path = '', query = ''] = hash.slice(1).split(/\?(.*)/s)
  const steps = path
    .split('/')
    .filter(Boolean)
    .map((step) => new URLSearchParams(`step=${step}`).get('step') ?? '')
  return { path: steps, query: Object.fromEntries(new URLSearchParams(query)) }
}

export const searchLink = (query: Record<string, string | undefined>): string => withQuery('#/', query)
export const sessionLink = (id: string, log?: string): string => withQuery(`#${sessionPath(id)}`, { log })
export const mapLink = (id: string): string => `#${sessionPath(id)}/map`
export const refLink = (ref: string, at?: number, find?: string): string =>
  withQuery(`#/ref/${ref}`, { at: at || undefined, find })
export const textLink = (ref: string, at?: number, find?: string): string =>
  withQuery(`#/text/${ref}`, { at: at || undefined, find })
