export { Pointers, withHistory } from './logs/history.js'
export { fitsPrefix, fittingId, mainLogIn, sessionLogs, withSubAgents } from './logs/sessions.js'
export { familiesOf, rootsOf } from './logs/sub-agents.js'
