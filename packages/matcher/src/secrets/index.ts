export { findSecrets, isLiteral, isSecretName } from './find.js'
export { CONTEXT_UNITS, guarded, MASK, mask, secretsAt, withMasks } from './mask.js'
