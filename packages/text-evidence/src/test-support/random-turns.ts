import type { Random, Step } from '@verbatim/sample-logs'

/** The words that tests search for. Each is awkward in its own way for case folding, escaping or slicing. */
export const RARE = [
  'ECONNRESET',
  'Kelvin',
  '\u212aelvin',
  'straße',
  '在庫',
  'OOM',
  'a "b"\\c',
  '🛒🛒',
  'x\ny',
  'İz',
]
const FILLER = ['alpha ', 'beta\n', 'gamma_', 'δέλτα ', '語', '😀', '\0', '\r\n', '\ufeff', '12 ']

export function textOf(random: Random, length: number): string {
  const chunk = Array.from({ length: 40 }, () => random.pick(FILLER)).join('')
  const pieces = [chunk.slice(0, random.below(60)).toWellFormed()]
  for (let left = length; left > 0;) {
    const run = random.next() < 0.3 ? random.below(300) : random.below(length + 1)
    pieces.push(
      chunk.repeat(run / chunk.length),
      random.next() < 0.5 ? random.pick(RARE) : random.hex(5),
      random.pick(['', ' ']),
    )
    left -= run + 20
  }
  return `.${pieces.join('')}`
}

/** A finished turn, with steps of every kind and of sizes from nothing to several blocks. */
export function turnOf(random: Random): Step[] {
  const short = () => textOf(random, random.below(3) * 60)
  const middle = Array.from({ length: random.below(7) }, () => {
    const tool = { tool: random.pick(['bash', 'read']), command: short(), isError: random.next() < 0.3 }
    return random.pick<() => Step>([
      () => ({ think: `${short()} ${random.pick(RARE)}` }),
      () => ({ say: short() }),
      () => ({ summary: short() }),
      () => ({ noise: random.pick([100, 60_000, 140_000, 400_000]) }),
      () => ({ ...tool, output: textOf(random, random.pick([0, 50, 900])) }),
      () => ({ ...tool, output: textOf(random, random.pick([3000, 40_000, 150_000])) }),
      () => ({
        ...tool,
        output: textOf(random, random.pick([300, 160_000])),
        cut: random.pick(['side-file', 'side-file', 'lost'] as const),
      }),
    ])()
  })
  return [{ prompt: short() }, ...middle, { answer: short() }]
}
