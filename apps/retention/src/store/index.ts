export { versionAt } from './file-version.js'
export {
  dropRemembered,
  foldersOfHome,
  isWithin,
  readRemembered,
  rememberFolder,
} from './remembered-folders.js'
export { StoreBusy, type StoreLock, withStoreLock, writeStored } from './stored-files.js'
