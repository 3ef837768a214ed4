import { at, type Game } from '../../engine/index.ts';
import { deeds } from './deeds.ts';
import { lines } from './lines.ts';
import { act, deadlines, expire, start, survivors } from './reducer.ts';
import { type Cowboys, cowboysAction, cowboysSettings } from './types.ts';
import { choices, privateView, publicView } from './views.ts';

export * from './cards.ts';
export * from './cowboy.ts';
export type { CowboysLine } from './lines.ts';
export * from './obstacles.ts';
export * from './types.ts';
export * from './volley.ts';

export const cowboys: Game<Cowboys> = {
  id: 'cowboys',
  version: 1,
  settings: cowboysSettings,
  action: cowboysAction,
  seats: () => ({ min: 2, max: 8 }),
  start,
  act,
  deadlines,
  expire,
  publicView,
  privateView,
  choices,
  calls: () => [],
  scores: (state) => state.cowboys.map(({ alive }) => (alive ? 1 : 0)),
  outcome: (state) => (state.phase.name === 'over' ? { winners: survivors(state) } : null),

  isOut: (view, seat) => !at(view.cowboys, seat).alive,
  deeds,
  lines: () => lines,
};
