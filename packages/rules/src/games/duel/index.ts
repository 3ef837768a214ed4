import type { Game } from '../../engine/index.ts';
import { deeds } from './deeds.ts';
import { lines } from './lines.ts';
import { act, deadlines, expire, outcome, start } from './reducer.ts';
import { type Duel, duelAction, duelSettings } from './types.ts';
import { choices, privateView, publicView } from './views.ts';

export * from './coach.ts';
export type { Cue, Habit } from './habits.ts';
export type { DuelLine } from './lines.ts';
export * from './moves.ts';
export type { Position } from './position.ts';
export { QUIET_ROUNDS_TO_DRAW } from './reducer.ts';
export * from './types.ts';

export const duel: Game<Duel> = {
  id: 'duel',
  version: 1,
  settings: duelSettings,
  action: duelAction,
  seats: () => ({ min: 2, max: 2 }),
  start,
  act,
  deadlines,
  expire,
  publicView,
  privateView,
  choices,
  calls: () => [],
  scores: (state) => state.duellists.map(({ hits }) => hits),
  outcome,

  deeds,
  lines: () => lines,
};
