export { type ArchiveReport, archiveLogs, archiveUnder, verifyArchive } from './archive.js'
export { emptiedHomes } from './emptied-homes.js'
export { forSideFiles, logNameOf } from './side-files.js'
export { dropSuperseded, supersededCopies } from './superseded.js'
