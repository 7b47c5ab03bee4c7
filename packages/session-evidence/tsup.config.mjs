import { library } from '@verbatim/presets/tsup'

export default library({ index: 'src/index.ts', refs: 'src/refs.ts', engine: 'src/engine/index.ts' })
