export { registerExtension } from './extension.js'
export type { Pi } from './pi-api.js'
