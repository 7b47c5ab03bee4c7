import { type ReactNode, useState } from 'react'

export function CopyButton({ text, children }: { text: string; children: string }): ReactNode {
  const [outcome, setOutcome] = useState<string>()
  function copy(): void {
    navigator.clipboard.writeText(text).then(
      () => setOutcome('Copied'),
      () => setOutcome('Cannot copy'),
    )
  }
  return (
    <button
      type="button"
      className="quiet"
      onClick={copy}
      onBlur={() => setOutcome(undefined)}
      aria-live="polite"
    >
      {outcome ?? children}
    </button>
  )
}
