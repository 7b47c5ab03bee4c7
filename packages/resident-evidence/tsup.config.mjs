import { library } from '@verbatim/presets/tsup'

export default library({ index: 'src/index.ts', testing: 'src/testing/index.ts' })
