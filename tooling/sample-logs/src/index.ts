export { filesHolding, filesUnder } from './files.js'
export { connectMcp } from './mcp-client.js'
export { Random } from './random.js'
export { COMMAND, inHome, LOG_FOLDERS, SampleHome, turn, zstdOf } from './sample-home.js'
export {
  AGENTS,
  type Agent,
  SampleLog,
  type SampleOptions,
  scratchFolder,
  writeSample,
} from './sample-log.js'
export { freePort, newDatabase, Service, startPostgres } from './services.js'
export type { Step, Truth } from './steps.js'
