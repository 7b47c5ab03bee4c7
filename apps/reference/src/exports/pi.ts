import { type Pi, registerExtension } from '@verbatim/continuation/pi'
import { openHost } from '../host/host.js'

/** pi calls this when it loads the extension. */
export default function verbatim(pi: Pi): void {
  registerExtension(pi, openHost())
}
