export { versionAt } from './file-version.js'
export { dropRemembered, isWithin, readRemembered, rememberFolder } from './remembered-folders.js'
export { StoreBusy, type StoreLock, withStoreLock, writeStored } from './stored-files.js'
