import type { Hit } from '../matcher.js'
import { matchAt } from './lines.js'

/** A word that a credential is often near, and the way to find that credential. */
export interface Cue {
  /** At least three ASCII characters. */
  readonly word: string
  readonly ignoreCase: boolean
  /** The credentials that the word at `at` points to. */
  read(text: string, at: number): readonly Hit[]
}

const SLOTS = 1 << 15

/** The low five bits of each of the last three characters. They are the same for both cases of a letter. */
function nextSlot(slot: number, code: number): number {
  return ((slot << 5) | (code & 31)) & (SLOTS - 1)
}

function isAt({ word, ignoreCase }: Cue, text: string, at: number): boolean {
  const caseBit = ignoreCase ? 32 : 0
  for (let offset = word.length - 1; offset >= 0; offset--)
    if ((text.charCodeAt(at + offset) | caseBit) !== (word.charCodeAt(offset) | caseBit)) return false
  return true
}

function slotAt(text: string, at: number): number {
  const firstTwo = nextSlot(nextSlot(0, text.charCodeAt(at)), text.charCodeAt(at + 1))
  return nextSlot(firstTwo, text.charCodeAt(at + 2))
}

/** The hot loop: the next place whose three characters may start a cue, or -1. It costs one look-up a character. */
function nextCandidate(isUsed: Uint8Array, text: string, from: number): number {
  const { length } = text
  if (from + 2 >= length) return -1
  let slot = nextSlot(nextSlot(0, text.charCodeAt(from)), text.charCodeAt(from + 1))
  for (let at = from + 2; at < length; at++) {
    slot = nextSlot(slot, text.charCodeAt(at))
    if (isUsed[slot] === 1) return at - 2
  }
  return -1
}

/** Finds every cue in one pass, however many cues there are, and gathers what they point to. */
export function createScanner(cues: readonly Cue[]): (text: string) => Hit[] {
  const isUsed = new Uint8Array(SLOTS)
  const cuesBySlot = new Map<number, Cue[]>()
  for (const cue of cues) {
    const slot = slotAt(cue.word, 0)
    if (isUsed[slot] === 0) cuesBySlot.set(slot, [])
    isUsed[slot] = 1
    cuesBySlot.get(slot)?.push(cue)
  }
  return (text) => {
    const found: Hit[] = []
    let latest: Hit = { start: 0, end: 0 }
    for (let at = nextCandidate(isUsed, text, 0); at >= 0; at = nextCandidate(isUsed, text, at + 1)) {
      // A cue inside a credential is part of that credential. Passing it by reads a long value only once.
      if (at >= latest.start && at < latest.end) continue
      for (const cue of cuesBySlot.get(slotAt(text, at)) ?? []) {
        if (!isAt(cue, text, at)) continue
        for (const secret of cue.read(text, at)) {
          found.push(secret)
          latest = secret
        }
      }
    }
    return found
  }
}

const ESCAPE = /(?<=\\[nrt]|%(?:25)?[\da-f]{2}|\\u[\da-f]{4}|\\x[\da-f]{2})/iy

/** Whether a word starts here. An escape such as `\n`, `%3D` or `\u003d` ends the word before it. */
export function startsWord(text: string, at: number): boolean {
  return !/[A-Za-z\d]/.test(text.charAt(at - 1)) || matchAt(ESCAPE, text, at) !== null
}
