import { library } from '@verbatim/presets/tsup'

export default library()
