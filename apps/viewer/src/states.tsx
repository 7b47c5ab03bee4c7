import type { ReactNode } from 'react'
import { ApiError, saveToken } from './api.js'

export function Loading({ children }: { children: ReactNode }): ReactNode {
  return (
    <p className="state loading" role="status">
      {children}
    </p>
  )
}

export function Failure({ error, retry }: { error: Error; retry?: () => unknown }): ReactNode {
  if (error instanceof ApiError && error.status === 401) return <TokenForm />
  return (
    <div className="notice error" role="alert">
      <p>{error.message}</p>
      {retry && (
        <button type="button" onClick={retry}>
          Try again
        </button>
      )}
    </div>
  )
}

function TokenForm(): ReactNode {
  function submit(form: FormData): void {
    saveToken(String(form.get('token')))
    location.reload()
  }
  return (
    <form className="card token" action={submit}>
      <label htmlFor="token">
        This page needs the link that <code>verbatim serve</code> printed when it last started.
      </label>
      <div className="row">
        <input
          id="token"
          name="token"
          type="password"
          placeholder="Paste the link, or its token"
          autoComplete="off"
          required
        />
        <button type="submit" className="primary">
          Open
        </button>
      </div>
    </form>
  )
}

/** What could not be searched or read. */
export function Unavailable({ title, items }: { title: string; items: readonly string[] }): ReactNode {
  if (items.length === 0) return null
  return (
    <details className="notice warning" open={items.length <= 3}>
      <summary>{title}</summary>
      <ul>
        {[...new Set(items)].slice(0, 50).map((item) => (
          <li key={item}>{item}</li>
        ))}
      </ul>
    </details>
  )
}
