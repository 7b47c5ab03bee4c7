import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import type { Random } from '@verbatim/sample-logs'

const CHECKS = ['PASS', '\x1b[32m✓\x1b[0m', 'ok', 'warning:', '\x1b[31mFAIL\x1b[0m', 'info']
const EXTENSIONS = ['ts', 'tsx', 'py', 'go', 'rs', 'md', 'json']

/**
 * Text like that in real sessions. Code and prose are drawn from the TypeScript package that the workspace
 * installs (about 12 MB of source and documentation), and the rest is made from its words.
 */
export class Texts {
  static #corpus: { code: string; prose: string; words: string[] } | undefined

  constructor(private readonly random: Random) {}

  get #source(): { code: string; prose: string; words: string[] } {
    if (!Texts.#corpus) {
      // The workspace's `typescript` only passes on to the compiler that is written in JavaScript.
      const wrapper = createRequire(import.meta.url).resolve('typescript')
      const folder = dirname(createRequire(wrapper).resolve('@typescript/old'))
      const code = ['typescript.js', 'lib.dom.d.ts', 'typescript.d.ts']
        .map((name) => readFileSync(join(folder, name), 'utf8'))
        .join('')
      const prose = (code.match(/(?<=\/\/ | \* )[A-Za-z][a-z ,.']{40,}/g) ?? []).join(' ')
      Texts.#corpus = { code, prose, words: [...new Set(code.match(/\b[A-Za-z]{3,24}\b/g))] }
    }
    return Texts.#corpus
  }

  /** Log-normal around a median: most are small, and a few are very large. */
  size(median: number, spread: number): number {
    const normal =
      Math.sqrt(-2 * Math.log(1 - this.random.next())) * Math.cos(2 * Math.PI * this.random.next())
    return Math.ceil(median * Math.exp(spread * normal))
  }

  prose(length: number): string {
    return this.#from(this.#source.prose, length)
  }

  word(): string {
    const { words } = this.#source
    return words[Math.floor(words.length * this.random.next() ** 3)] as string
  }

  path(): string {
    return `src/${this.word()}/${this.word()}.${this.random.pick(EXTENSIONS)}`
  }

  command(): string {
    return `${this.random.pick(['cat', 'rg -n', 'npm test --', 'git diff', 'sed -n 1,200p'])} ${this.path()}`
  }

  output(length: number): string {
    const { random } = this
    if (random.next() < 0.6) return this.#from(this.#source.code, length)
    const line = random.pick([
      () => `${random.pick(CHECKS)} ${this.path()} > ${this.prose(40)} (${random.below(900)} ms)`,
      () => `${this.path()}:${random.below(900)}: ${this.#from(this.#source.code, 70).replaceAll('\n', ' ')}`,
      () => `${random.hex(8)} ${this.prose(50)}`,
      () => JSON.stringify({ id: random.uuid(), [this.word()]: this.word(), count: random.below(1e5) }),
    ])
    let text = ''
    while (text.length < length) text += `${line()}\n`
    return text
  }

  /** Three thousand characters, the first of them far more often than the last, as in Chinese. */
  cjk(length: number): string {
    return Array.from({ length: length / 3 }, () =>
      String.fromCharCode(0x4e00 + Math.floor(3000 * this.random.next() ** 3)),
    ).join('')
  }

  base64(length: number): string {
    return Buffer.from(this.random.hex(Math.ceil(length * 0.75) * 2), 'hex').toString('base64')
  }

  #from(source: string, length: number): string {
    const start = this.random.below(Math.max(1, source.length - length))
    return source.slice(start, start + length).toWellFormed()
  }
}
