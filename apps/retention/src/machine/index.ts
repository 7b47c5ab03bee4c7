export { type KeptFile, type KeptLog, openKept } from '../copies/kept-file.js'
export { draftPathOf, draftsIn } from './drafts.js'
export { isErased } from './erased.js'
export { folderAround, foldersOf, homeAround, isInFolders, rememberFoldersOf, usualHomeOf } from './homes.js'
export {
  callersOf,
  type Logs,
  type Machine,
  type MachineSettings,
  openMachine,
  withLogsOf,
} from './machine.js'
export {
  isLogPath,
  type KeptScope,
  logSetOf,
  mainLogOf,
  namedScope,
  scopeAmongKnown,
  sessionScope,
  wholeScope,
} from './scopes.js'
