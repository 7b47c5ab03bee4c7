export { filesHolding, filesUnder } from './files.js'
export { connectMcp } from './mcp-client.js'
export { Random } from './random.js'
export { newBucket, objectsIn, s3Environment, startS3 } from './s3.js'
export { COMMAND, inHome, LOG_FOLDERS, SampleHome, turn, zstdOf } from './sample-home.js'
export {
  AGENTS,
  type Agent,
  SampleLog,
  type SampleOptions,
  scratchFolder,
  writeSample,
} from './sample-log.js'
export { JWT_SECRET, Served, serve, tokenFor } from './served.js'
export { freePorts, newDatabase, Service, startPostgres } from './services.js'
export type { Step, Truth } from './steps.js'
