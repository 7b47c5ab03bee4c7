export { AGENT_GUTTER } from '../search/own-calls.js'
export { headOf, ownWordsOf, shownTitle } from '../sessions/titles.js'
export { type Group, type GroupOptions, Groups } from './groups.js'
export { inert, inertJson, inertLine } from './inert.js'
export { snippetOf } from './snippets.js'
export {
  counted,
  emptyResultText,
  kindText,
  placeText,
  shortId,
  sizeText,
  timeText,
  widerKindOf,
} from './wording.js'
