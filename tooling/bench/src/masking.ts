import { findSecrets } from '@verbatim/matcher/secrets'
import { Random } from '@verbatim/sample-logs'
import { MiB } from './homes.js'
import { row } from './measure.js'
import { Texts } from './text.js'

const ROUNDS = 15
const OUTPUTS = 2000
const OUTPUT_UNITS = 4096
/** The slowest repeats that are known: each is a name whose value has to be judged. */
const REPEATS = ['token=$', 'token="', '_auth=', 'sk-']

/** MiB a second of processor time, at the median of several rounds. */
function speedOn(texts: readonly string[]): number {
  const seconds = Array.from({ length: ROUNDS }, () => {
    const before = process.cpuUsage()
    for (const text of texts) findSecrets(text)
    const { user, system } = process.cpuUsage(before)
    return (user + system) / 1e6
  })
  const median = seconds.sort((a, b) => a - b)[ROUNDS >> 1] as number
  return texts.join('').length / MiB / median
}

export async function masking(seed: number): Promise<void> {
  const texts = new Texts(new Random(seed))
  const outputs = Array.from({ length: OUTPUTS }, () => texts.output(OUTPUT_UNITS))
  const speed = speedOn(outputs)
  row('Find credentials in 8 MiB of tool output', `**${speed.toFixed(0)} MiB/s**`, '150 MiB/s', speed >= 150)
  const falseMasks = outputs.flatMap((output) => findSecrets(output)).length
  row('False masks in it', String(falseMasks), '0', falseMasks === 0)
  for (const unit of REPEATS) {
    const repeatSpeed = speedOn([unit.repeat(MiB / 8 / unit.length)])
    row(`The same in nothing but \`${unit}\``, `${repeatSpeed.toFixed(1)} MiB/s`)
  }
}
