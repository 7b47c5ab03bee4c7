import { Random } from '@verbatim/sample-logs'
import { Texts } from './text.js'

/** A pattern that RE2 and ripgrep read alike. */
export interface MixQuery {
  readonly pattern: string
  readonly ignoreCase: boolean
}

/** Of the patterns that agents give to ripgrep, 89% are alternations, with 4 branches at the median and 27 at most. */
const ALTERNATION_SHARE = 0.89
const MEDIAN_BRANCHES = 4
const MOST_BRANCHES = 27
const IGNORE_CASE_SHARE = 0.2
/** Of the queries, those that ask for something common. The others have few hits or none, and so read far more. */
const PRESENT_SHARE = 0.5

/** The index can do little for these, and none has enough hits to stop at. */
export const HARD_QUERIES: readonly MixQuery[] = [
  { pattern: 'QZX', ignoreCase: false },
  { pattern: 'OOMK', ignoreCase: false },
  { pattern: 'qzx', ignoreCase: true },
  { pattern: String.raw`[A-Z]{4}-\d{7}`, ignoreCase: false },
  { pattern: String.raw`[#@]{3}\d{9}`, ignoreCase: false },
  { pattern: String.raw`information\s*=\s*\d{5}`, ignoreCase: false },
  { pattern: 'quokkaProvisioner|rhubarbMigration|JQK|zephyr_ledger', ignoreCase: false },
]

export function queryMix(seed: number, count: number): MixQuery[] {
  const random = new Random(seed)
  const texts = new Texts(random)
  const escaped = (text: string): string => text.replace(/[.()]/g, '\\$&')
  const letters = (alphabet: string, length: number): string =>
    Array.from({ length }, () => random.pick([...alphabet])).join('')
  const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1)
  const plainWord = (): string => texts.prose(60).match(/(?<= )[a-z]{4,}(?= )/)?.[0] ?? 'value'
  const phrase = (): string => escaped(texts.prose(60).split(' ').slice(1, 4).join(' '))

  const present: (() => string)[] = [
    () => texts.word(),
    () => texts.word(),
    () => plainWord(),
    () => plainWord().slice(0, 3),
    phrase,
    () => `src/${texts.word()}`,
    () => `${texts.word()}\\(`,
    () => `${plainWord()} \\w+`,
    () => String.raw`\d{3} ms`,
  ]
  // Made of the logs' own words, so that the index finds it hard to rule them out.
  const absent: (() => string)[] = [
    () => `${plainWord()}${capitalised(texts.word())}`,
    () => `${plainWord()}${capitalised(plainWord())}${capitalised(plainWord())}`,
    () => `${plainWord()}_${plainWord()}`,
    () => `${plainWord()}_${plainWord()}`.toUpperCase(),
    () => `${plainWord()}-${plainWord()}`,
    () => `${plainWord()} ${texts.word()} ${plainWord()}`,
    () => escaped(`lib/${plainWord()}/${plainWord()}.rb`),
    () => `def ${plainWord()}`,
    () => `${plainWord()}_id.*${plainWord()}`,
    () => `class\\s+${capitalised(plainWord())}${capitalised(plainWord())}`,
  ]
  // One query in seven has a branch that the index cannot help.
  const unhelped: (() => string)[] = [
    () => letters('BGJKQVWXYZ', 3),
    () => `${plainWord()}\\s*=\\s*\\d{5}`,
    () => `${letters('BGJKQVWXYZ', 2)}-\\d+`,
    () => `[A-Z]{${3 + random.below(3)}}_\\d{5}`,
  ]

  return Array.from({ length: count }, () => {
    const size = Math.min(MOST_BRANCHES, Math.max(2, texts.size(MEDIAN_BRANCHES - 0.5, 0.7)))
    const isPresent = random.next() < PRESENT_SHARE
    const branches = Array.from({ length: random.next() < ALTERNATION_SHARE ? size : 1 }, (_, at) =>
      random.pick(isPresent && (at === 0 || random.next() < 0.3) ? present : absent)(),
    )
    if (random.next() < 1 / 7) branches.push(random.pick(unhelped)())
    return { pattern: branches.join('|'), ignoreCase: random.next() < IGNORE_CASE_SHARE }
  })
}
