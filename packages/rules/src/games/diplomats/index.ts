import type { Game } from '../../engine/index.ts';
import { crowd, deeds, isOut, isRace, lines } from './hooks.ts';
import { outcome, scores } from './queries.ts';
import { act, deadlines, expire, start } from './reducer.ts';
import { diplomatsSettings } from './settings.ts';
import { story } from './story.ts';
import { DIPLOMATS, type Diplomats, diplomatsAction } from './types.ts';
import { choices, privateView, publicView } from './views.ts';

export * from './deprecated.ts';
export type { DiplomatsLine } from './hooks.ts';
export * from './legality.ts';
export * from './phases/goals.ts';
export { COUNTER_MS, GRAB_MS, HAUNT_MS, HOLD_MS, REST_MS } from './phases/guns.ts';
export { ghostsOn, gunOf, isAlive, isLastRound } from './queries.ts';
export * from './settings.ts';
export * from './types.ts';

export const diplomats: Game<Diplomats> = {
  id: 'diplomats',
  version: 1,
  settings: diplomatsSettings,
  action: diplomatsAction,
  seats: () => ({ min: DIPLOMATS, max: DIPLOMATS }),
  party: { seats: { min: 4, max: 4 }, settings: () => ({ overtime: true }), minutes: () => 6 },
  start,
  act,
  deadlines,
  expire,
  publicView,
  privateView,
  choices,
  calls: () => [],
  scores,
  outcome,

  isRace,
  isOut,
  deeds,
  lines: () => lines,
  crowd,
  story,
};
