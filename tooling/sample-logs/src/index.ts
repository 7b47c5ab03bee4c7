export { filesHolding, filesUnder } from './files.js'
export { connectMcp } from './mcp-client.js'
export { Random } from './random.js'
export { claudeRecords, codexRecords, piRecords, writeRecords } from './records.js'
export { newBucket, SampleBucket, s3Environment } from './s3.js'
export { startS3Proxy } from './s3-proxy.js'
export { startS3 } from './s3-stores.js'
export { builtLibrary, COMMAND, inHome, LOG_FOLDERS, SampleHome, turn, zstdOf } from './sample-home.js'
export {
  AGENTS,
  type Agent,
  SampleLog,
  type SampleOptions,
  scratchFolder,
  writeSample,
} from './sample-log.js'
export { JWT_SECRET, listenOn, Served, serve, tokenFor } from './served.js'
export { freePorts, newDatabase, Service, startPooler, startPostgres } from './services.js'
export type { Step, Truth } from './steps.js'
