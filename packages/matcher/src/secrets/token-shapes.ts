import type { Hit } from '../matcher.js'
import { type Cue, startsWord } from './cues.js'
import { matchAt, skip } from './lines.js'
import { looksRandom } from './words.js'

/** Tokens that say what they are by how they start. */
interface Shape {
  /** With spaces between. */
  readonly prefixes: string
  /** A sticky pattern for the least that must follow a prefix. */
  readonly body: RegExp
  /** A sticky pattern for the rest of the token. By default it is letters, digits, `_` and `-`. */
  readonly tail?: RegExp
  /** The prefix also starts ordinary names or encoded data, so the body must look random. */
  readonly isCommon?: boolean
}

const BASE64_TAIL = /[\w+/=-]*/y
const DOTTED_TAIL = /[\w.=-]*(?<!\.)/y

const SHAPES: readonly Shape[] = [
  {
    prefixes: 'glpat- glrt- gldt- glft- glptt- glcbt- glimt- gloas- glsoat- glagent- glffct-',
    body: /[\w-]{10}/y,
    tail: DOTTED_TAIL,
  },
  {
    prefixes: 'xoxa- xoxb- xoxc- xoxd- xoxe- xoxo- xoxp- xoxr- xoxs- xapp- GOCSPX- AGE-SECRET-KEY-',
    body: /[\w-]{10}/y,
  },
  {
    prefixes: 'sk_live_ sk_test_ sk_prod_ rk_live_ rk_test_ rk_prod_ FLWSECK- FLWSECK_TEST-',
    body: /\w{12}/y,
  },
  {
    prefixes: `sk- ghp_ gho_ ghu_ ghs_ ghr_ github_pat_ GR1348941 whsec_ shpat_ shpss_ shpca_ shppa_ dop_v1_ doo_v1_
      dor_v1_ sbp_ sb_secret_ lin_api_ dckr_pat_ figd_ glsa_ sntryu_ rubygems_ rdme_ CLOJARS_ PMAK- HRKU- NRAK- NRII-
      xkeysib- sq0atp- sq0csp- shippo_live_ shippo_test_ duffel_live_ duffel_test_ fio-u- dnkey- tskey- lsv2_
      s-s4t2ud- s-s4t2af- tk-us- hvs. hvb. hvr. dp.pt. sha256~`,
    body: /[\w-]{20}/y,
  },
  {
    prefixes: 'sm_aat_ sm_pat_ sm_sat_ LTAI vcp_ vci_ vca_ vcr_ vck_',
    body: /[A-Za-z\d]{16}/y,
    isCommon: true,
  },
  {
    prefixes: 'npm_ hf_ gsk_ r8_ api_org_ ntn_ pnu_ nfp_ pul- pplx- p8e- ico- sgp_ squ_ sqp_ sqa_ tvly-',
    body: /[A-Za-z\d]{30}/y,
  },
  { prefixes: 'secret_ EZAK EZTK AKCp', body: /[A-Za-z\d]{43}/y, isCommon: true },
  { prefixes: 'AIza fo1_ AQVN', body: /[\w-]{30}/y },
  { prefixes: 'xai- pypi- nvapi-', body: /[\w-]{50}/y },
  {
    prefixes: 'ya29. pscale_tkn_ pscale_pw_ pscale_oauth_ dt0c01. dp.st. tfp_',
    body: /[\w.=-]{20}/y,
    tail: DOTTED_TAIL,
  },
  {
    prefixes: 'glc_ sntrys_ ops_eyJ eyJrIjoi ATATT3 ATCTT3 fm1a_ fm1r_ fm2_ bedrock-api-key-',
    body: /[\w+/=-]{32}/y,
    tail: BASE64_TAIL,
  },
  { prefixes: 'ABSK EAAM EAAC', body: /[A-Za-z\d]{100}/y, tail: BASE64_TAIL, isCommon: true },
  { prefixes: 'AKIA ASIA ABIA ACCA', body: /[A-Z\d]{16}/y, tail: /[A-Z\d]*/y },
  { prefixes: 'dapi key-', body: /[a-f\d]{32}\b/y },
  { prefixes: 'API-', body: /[A-Z\d]{26}/y, isCommon: true },
  { prefixes: 'A3-', body: /[A-Z\d]{6}-[A-Z\d-]{29}/y },
  { prefixes: 'v1.0-', body: /[a-f\d]{24}-[a-f\d]{100}/y },
  { prefixes: '1//0', body: /[\w-]{40}/y, isCommon: true },
  { prefixes: 'SG.', body: /[\w-]{16,64}\.[\w-]{16}/y },
  // A JSON web token. Its header stops at another token's start, so that repeats are read once.
  { prefixes: 'eyJ', body: /(?:(?![_-]eyJ)[\w-]){8,4000}\.[\w-]{0,9000}\./y, tail: DOTTED_TAIL },
  // A private key's first line, encoded again in base64, as kubeconfig files and CI variables hold it.
  {
    prefixes: 'LS0tLS1CRUdJTiB',
    body: /QUklWQVRF|SU0EgUFJJVkFU|FQyBQUklWQVRF|PUEVOU1NIIFBS/y,
    tail: BASE64_TAIL,
  },
]

/** `ghp_xxxxxxxx`, `sk-your-api-key-goes-here` and the style sheet's `sk-fading-circle` are not tokens. */
function isStandIn(body: string): boolean {
  if (/^(?:[a-z\d]{1,8}-){0,2}(?:x{8}|X{8})/.test(body)) return true
  return /^(?:[A-Za-z]{1,14}\d{0,2}[_-])+[A-Za-z]{1,14}\d?$/.test(body) && !looksRandom(body)
}

function readToken(text: string, start: number, prefix: string, shape: Shape): Hit[] {
  const bodyStart = start + prefix.length
  if (!startsWord(text, start)) return []
  const bodyEnd = skip(shape.body, text, bodyStart)
  if (bodyEnd === bodyStart) return []
  const head = matchAt(/[\w-]{0,200}/y, text, bodyStart)?.[0] ?? ''
  if (isStandIn(head) || (shape.isCommon && !looksRandom(head))) return []
  return [{ start, end: skip(shape.tail ?? /[\w-]*/y, text, bodyEnd) }]
}

/** Tokens whose mark is inside them: the mark, and a sticky pattern for what stands before and after it. */
const MARKED: Readonly<Record<string, RegExp>> = {
  '.atlasv1.': /(?<=([A-Za-z\d]{14}))\.atlasv1\.[\w=-]{60,200}/y,
  '7Q~': /(?<=([\w~.]{3}))7Q~[\w~.-]{31,40}/y,
  '8Q~': /(?<=([\w~.]{3}))8Q~[\w~.-]{31,40}/y,
  ':AA': /(?<=(\d{8,12})):AA[\w-]{32,40}/y,
  '-us': /(?<=\b([a-f\d]{32}))-us\d{1,2}\b/y,
  _mmk: /(?<=([A-Za-z\d]{6}_[A-Za-z\d]{29}))_mmk/y,
}

function readMarked(text: string, at: number, pattern: RegExp): Hit[] {
  const match = matchAt(pattern, text, at)
  return match ? [{ start: at - (match[1]?.length ?? 0), end: at + match[0].length }] : []
}

export function tokenCues(): Cue[] {
  const cues: Cue[] = []
  for (const shape of SHAPES)
    for (const word of shape.prefixes.split(/\s+/))
      cues.push({ word, ignoreCase: false, read: (text, at) => readToken(text, at, word, shape) })
  for (const [word, pattern] of Object.entries(MARKED))
    cues.push({ word, ignoreCase: false, read: (text, at) => readMarked(text, at, pattern) })
  return cues
}
