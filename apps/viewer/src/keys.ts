/** `/` goes to the search box. `j` and `k`, and the arrows in a list of results, move among the items of a view. */
export function onKeyDown(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey || !(event.target instanceof HTMLElement)) return
  const { key, target } = event
  const isTyping = target.matches('textarea, select, input:not([type=checkbox])')
  const isInList = target.matches('input[type=search], a[data-item]')
  const step = (isInList && { ArrowDown: 1, ArrowUp: -1 }[key]) || (!isTyping && { j: 1, k: -1 }[key])
  const search = document.querySelector<HTMLElement>('input[type=search]')
  if (key === '/' && !isTyping) {
    event.preventDefault()
    if (search) search.focus()
    else location.hash = '#/'
  }
  if (!step) return
  event.preventDefault()
  const items = [...document.querySelectorAll<HTMLElement>('[data-item]')]
  const at = items.findIndex((item) => item.contains(target))
  const next = at < 0 ? items.find((item) => item.getBoundingClientRect().top >= 0) : items[at + step]
  ;(next ?? (step < 0 ? search : undefined))?.focus()
}
