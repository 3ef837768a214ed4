import type { Game } from '../../engine/index.ts';
import { version1 } from './earlier/version-1.ts';
import { crowd, deeds, isIdleMove, isOut, isRace, lines, moveForAbsent } from './hooks.ts';
import { outcome, scores } from './queries.ts';
import { act, deadlines, expire, start } from './reducer.ts';
import { heistSettings, partyPreset } from './settings.ts';
import { story } from './story.ts';
import { type Heist, heistAction, MAX_ROBBERS } from './types.ts';
import { calls, choices, privateView, publicView } from './views.ts';

export type { HeistLine } from './hooks.ts';
export * from './phases/ghosts.ts';
export { equalShares, haulBonus, inWarehouse, playsFromHands, willFire } from './queries.ts';
export { type HeistSettings, heistSettings } from './settings.ts';
export * from './types.ts';

const current: Game<Heist> = {
  id: 'heist',
  version: 2,
  settings: heistSettings,
  action: heistAction,
  seats: () => ({ min: 3, max: MAX_ROBBERS }),
  party: { seats: { min: 3, max: MAX_ROBBERS }, settings: partyPreset, minutes: () => 6 },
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

  isIdleMove,
  isRace,
  isOut,
  moveForAbsent,
  deeds,
  lines: () => lines,
  crowd,
  story,
};

export const heist: Game<Heist> = { ...current, earlier: [version1(current)] };
