/** A test for the words of a list that is written with spaces between them. The set is built on first use. */
export function oneOf(list: string): (word: string | undefined) => boolean {
  let words: Set<string | undefined> | undefined
  return (word) => {
    words ??= new Set(list.trim().split(/\s+/))
    return words.has(word)
  }
}

const PIECE = /[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g

/** The lower-case words and numbers of a name in any style: `dbPassword2` and `DB_PASSWORD_2` have the same. */
export function wordsOf(name: string): string[] {
  return (name.match(PIECE) ?? []).map((word) => word.toLowerCase())
}

/** For each letter from a to z, the letters that often follow it in English words and identifiers. */
const FOLLOWERS = `bcdfgiklmnprstuvwxy aeijlorstuy acehiklorstuy abdegilmorsuy abcdefgijlmnopqrstuvwxy
  aefilorstuy aeghilmnorsu aeimortuy abcdefgklmnoprstvxz aeosu aeisu abdefilopstuvy abeilmopsuy
  acdefghiklmnoprstuvy abcdefgiklmnoprstuvwxy adehiloprstuy lu abcdefgiklmnoprstuvy acefhiklmnopqstuwy
  acefhilmoprstuwy abcdefgilmnprst aeio adehinors ceipt eilmnopst aei`
let followers: string[] | undefined

const isShortWord = oneOf('as at by db do go id if in io ip is js me my no of ok on or os pw to ts ui up')
/** Terms whose digits would make an identifier look random. */
const TERM_WITH_DIGITS =
  /(?:base|\bb|sha|utf|u?int|float|md|aes|ipv|oauth|x|ed|[hre]s|pbkdf|argon)(?:2|4|5|6|8|16|32|64|128|256|384|509|512|25519)(?!\d)|[ikla]1?[018][nsy](?![a-z])/gi

function rarePairsIn(word: string): number {
  followers ??= FOLLOWERS.split(/\s+/)
  let count = 0
  for (let at = 1; at < word.length; at++) {
    const usual = followers[word.charCodeAt(at - 1) - 'a'.charCodeAt(0)]
    if (usual && !usual.includes(word.charAt(at))) count++
  }
  return count
}

type Sort = 'word' | 'scrap' | 'number'

function sortOf(piece: string): Sort {
  if (piece.charAt(0) <= '9') return 'number'
  return piece.length > 2 || isShortWord(piece) ? 'word' : 'scrap'
}

/** Counts what words seldom have: rare pairs of letters, scraps of one or two letters, digits and capitals inside. */
function odditiesIn(run: string): number {
  let count = 0
  let previous: Sort | undefined
  for (const piece of run.match(PIECE) ?? []) {
    const lower = piece.toLowerCase()
    const sort = sortOf(lower)
    if (sort === 'scrap' || (sort === 'word' && piece.length > 2)) count += rarePairsIn(lower)
    if (previous !== undefined && (previous !== 'word' || sort === 'scrap')) count++
    if (previous === 'number' && piece === lower) count++
    if (previous === 'word' && sort === 'word' && piece.charAt(1) <= 'Z') count++
    previous = sort
  }
  return count
}

/** Names such as `TLS_AES_128_GCM`, which are made of abbreviations. */
const SNAKE_CASE = /^(?:[A-Z\d]{0,10}(?:_[A-Z\d]{1,10})+|[a-z\d]{0,8}(?:_[a-z\d]{1,8})+)$/
const FOREIGN_WORD = /^(?=.*[\u00c0-\u024f])[A-Z]?[a-z\u00c0-\u024f.,-]+$/
const JUDGED_UNITS = 64
const ODDITIES_PER_UNIT = 0.22

/**
 * Whether a text reads as drawn at random, rather than as words, an identifier or a number.
 * @param leastDensity How many oddities it takes for each letter or digit. Less asks for less proof.
 */
export function looksRandom(text: string, leastDensity = ODDITIES_PER_UNIT): boolean {
  const plain = text.slice(0, JUDGED_UNITS)
  if (/^(?=.*[a-f])(?=.*\d)[\da-f-]{16,}$/i.test(plain)) return true
  if (SNAKE_CASE.test(plain) || FOREIGN_WORD.test(plain)) return false
  let units = 0
  let oddities = 0
  for (const run of plain.replace(TERM_WITH_DIGITS, ' ').match(/[A-Za-z\d]+/g) ?? []) {
    units += run.length
    oddities += odditiesIn(run)
  }
  return oddities >= 3 && oddities >= units * leastDensity
}

/** Whether a text is letters of both cases among symbols, with hardly a word: a generated password, and not code. */
export function looksScrambled(text: string): boolean {
  const plain = text.slice(0, JUDGED_UNITS)
  if (plain.length < 10 || !/[a-z]/.test(plain) || !/[A-Z]/.test(plain) || !/[!-,/:-@[-^`{-~]/.test(plain))
    return false
  const words = plain.match(/[A-Z]?[a-z]{3,}|[A-Z]{3,}(?=_)|(?<=_)[A-Z]{3,}/g) ?? []
  const wordUnits = words.filter((word) => rarePairsIn(word.toLowerCase()) < word.length / 6).join('').length
  return wordUnits < plain.length * 0.3
}
