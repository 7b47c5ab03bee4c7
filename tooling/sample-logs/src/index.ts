export { Random } from './random.js'
export {
  AGENTS,
  type Agent,
  SampleLog,
  type SampleOptions,
  scratchFolder,
  writeSample,
} from './sample-log.js'
export type { Step, Truth } from './steps.js'
