export { Copy } from '../copies/copy.js'
export { type ArchiveReport, archiveLogs, archiveUnder, verifyArchive } from './archive.js'
export { emptiedHomes } from './emptied-homes.js'
export { dropSuperseded, supersededCopies } from './superseded.js'
