// Some credentials show only in the shape around them, as in a Kubernetes Secret or a command's list of words. The rules
// for text know those shapes as JSON, so they are run on an outline: the value as JSON, with only the start of each string.
import { findSecrets } from './find.js'

const SHOWN_START = /^[^\n]{0,200}/

/** A string of the value, and the range of the outline, between quotes, that shows it. */
interface Leaf {
  readonly value: string
  readonly start: number
  readonly end: number
  readonly isShownWhole: boolean
}

class Outline {
  text = ''
  /** By where each ends. */
  readonly leaves = new Map<number, Leaf>()

  add(value: unknown): void {
    if (typeof value === 'string') this.#addString(value)
    else if (typeof value !== 'object' || value === null) this.text += String(value)
    else this.#addItems(value)
  }

  #addString(value: string): void {
    const shown = SHOWN_START.exec(value)?.[0] ?? ''
    const start = this.text.length + 1
    this.text += JSON.stringify(shown)
    const end = this.text.length - 1
    this.leaves.set(end, { value, start, end, isShownWhole: shown === value })
  }

  #addItems(items: object): void {
    const isList = Array.isArray(items)
    this.text += isList ? '[' : '{'
    for (const [at, [name, item]] of Object.entries(items).entries()) {
      if (at > 0) this.text += ', '
      if (!isList) this.text += `${JSON.stringify(name)}: `
      this.add(item)
    }
    this.text += isList ? ']' : '}'
  }
}

/** The strings in a value that would be masked in its JSON, and the ends of strings, as in `-pSECRET`. */
export function secretsByShapeIn(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return []
  const outline = new Outline()
  outline.add(value)
  return findSecrets(outline.text).flatMap(({ start, end }) => {
    const leaf = outline.leaves.get(end)
    if (!leaf) return []
    if (start <= leaf.start) return [leaf.value]
    // JSON's escapes make a text read otherwise than it does alone, so a string that has any before the mask is left to that.
    const before = outline.text.slice(leaf.start, start)
    return leaf.isShownWhole && !before.includes('\\') ? [leaf.value.slice(before.length)] : []
  })
}
