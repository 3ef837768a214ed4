import type { Game } from '../../engine/index.ts';
import { version1 } from './earlier/version-1.ts';
import { crowd, deeds, isIdleMove, isOut, isRace, lines } from './hooks.ts';
import { isTeamWin, outcome, scores } from './queries.ts';
import { act, deadlines, expire, start } from './reducer.ts';
import { jiangjuSettings, partyPreset, seatsFor } from './settings.ts';
import { story } from './story.ts';
import { type Jiangju, jiangjuAction } from './types.ts';
import { calls, choices, privateView, publicView } from './views.ts';

export * from './deprecated.ts';
export type { JiangjuLine } from './hooks.ts';
export * from './legality.ts';
export * from './phases/scoring.ts';
export { COOLDOWN_MS } from './phases/standoff.ts';
export { PROMPT_COUNT, SCENE_COUNT } from './phases/story.ts';
export {
  bestHands,
  ghostsOn,
  ghostsRise,
  isInPlay,
  isStaredDown,
  raisedGuns,
  rivalOf,
  trueTeam,
  wearsVest,
} from './queries.ts';
export {
  type JiangjuSettings,
  jiangjuSettings,
  type ResolvedSettings,
  resolveSettings,
  roundsOf,
  seatsFor,
} from './settings.ts';
export * from './types.ts';

const current: Game<Jiangju> = {
  id: 'jiangju',
  version: 2,
  settings: jiangjuSettings,
  action: jiangjuAction,
  seats: seatsFor,
  party: {
    seats: { min: 3, max: 8 },
    fewestInHeat: 5,
    settings: partyPreset,
    minutes: (seats) => (seats < 5 ? 3 : 8),
  },
  start,
  act,
  deadlines,
  expire,
  publicView,
  privateView,
  choices,
  calls,
  scores,
  outcome,

  isTeamWin,
  isIdleMove,
  isRace,
  isOut,
  deeds,
  lines,
  crowd,
  story,
};

export const jiangju: Game<Jiangju> = { ...current, earlier: [version1(current)] };
