export { maskArguments, namedSecretsIn } from './arguments.js'
export { findSecrets } from './find.js'
export { CONTEXT_UNITS, MASK, Masked, mask, outsideMasks } from './mask.js'
