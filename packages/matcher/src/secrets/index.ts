export { findSecrets, isLiteral, isSecretName } from './find.js'
export { CONTEXT_UNITS, MASK, Masked, mask, outsideMasks } from './mask.js'
