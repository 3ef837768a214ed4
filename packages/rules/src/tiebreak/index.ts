export { claimedHat, isTiebreakLine, type TiebreakLine } from './hooks.ts';
export { tiebreakTopics } from './story.ts';
export {
  type HatAim,
  isTiebreakAction,
  isTiebreakEvent,
  type Tiebreak,
  type TiebreakEvent,
  type TiebreakView,
  type WithTiebreak,
} from './types.ts';
export { withSuddenDeath } from './with-sudden-death.ts';
