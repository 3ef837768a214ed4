import type { Game } from '../../engine/index.ts';
import { crowd, deeds, isIdleMove, isOut, lines } from './hooks.ts';
import { outcome, scores } from './queries.ts';
import { act, deadlines, expire, start } from './reducer.ts';
import { cowboysSettings, party } from './settings.ts';
import { story } from './story.ts';
import { type Cowboys, cowboysAction } from './types.ts';
import { choices, privateView, publicView } from './views.ts';

export * from './cards/deck.ts';
export * from './deprecated.ts';
export type { CowboysLine } from './hooks.ts';
export * from './legality.ts';
export * from './phases/volley.ts';
export {
  finalTarget,
  ghostsOn,
  isAiming,
  isHaunting,
  livingAfter,
  nextLiving,
  targetOf,
} from './queries.ts';
export { type CowboysSettings, cowboysSettings } from './settings.ts';
export * from './types.ts';

export const cowboys: Game<Cowboys> = {
  id: 'cowboys',
  version: 1,
  settings: cowboysSettings,
  action: cowboysAction,
  seats: () => ({ min: 2, max: 8 }),
  party,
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

  isIdleMove,
  isOut,
  deeds,
  lines: () => lines,
  crowd,
  story,
};
