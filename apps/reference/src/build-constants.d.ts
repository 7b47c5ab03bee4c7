/** The package's version, put in by the build. */
declare const VERBATIM_VERSION: string
