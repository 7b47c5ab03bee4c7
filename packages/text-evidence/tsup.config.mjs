import { library } from '@verbatim/presets/tsup'

export default library({
  index: 'src/index.ts',
  tools: 'src/tools/index.ts',
  lineage: 'src/lineage.ts',
  display: 'src/display/index.ts',
})
