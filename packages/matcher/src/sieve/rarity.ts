/** Printable ASCII by how often it is in agents' logs. A byte of the first is one in 2³, of the next one in 2⁴, and so on. */
const BY_RARITY = [
  ' ',
  '"ent',
  'acdilors',
  ',-012:bhkmpu',
  './3456789[]_fgy',
  '()=ACDEIRSTUjvwx{}',
  '+>BFGHJKLMNOPQVWXYZqz',
]
const COMMONEST = 3
const RAREST = 11

/** How many bits it tells of a place in a log that one of these characters stands there. */
export function rarityOf(characters: readonly string[]): number {
  let share = 2 ** -(2 * RAREST)
  for (const character of characters) {
    const rank = BY_RARITY.findIndex((group) => group.includes(character))
    share += 2 ** -(rank < 0 ? RAREST : COMMONEST + rank)
  }
  return Math.max(0, -Math.log2(share))
}
