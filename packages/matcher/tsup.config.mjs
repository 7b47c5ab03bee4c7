import { library } from '@verbatim/presets/tsup'

export default library({ index: 'src/index.ts', secrets: 'src/secrets/index.ts' })
