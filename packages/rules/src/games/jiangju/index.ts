import { at, type Game } from '../../engine/index.ts';
import { deeds } from './deeds.ts';
import { lines } from './lines.ts';
import { isRace } from './races.ts';
import { act, expire, outcome, start } from './reducer.ts';
import { jiangjuSettings, seatsFor } from './settings.ts';
import { deadlines } from './timing.ts';
import { type Jiangju, jiangjuAction } from './types.ts';
import { calls, choices, privateView, publicView } from './views.ts';

export * from './cast.ts';
export * from './figures.ts';
export type { JiangjuLine } from './lines.ts';
export * from './obstacles.ts';
export * from './scoring.ts';
export * from './settings.ts';
export { COOLDOWN_MS } from './standoff.ts';
export { PROMPT_COUNT, SCENE_COUNT } from './story.ts';
export * from './types.ts';

export const jiangju: Game<Jiangju> = {
  id: 'jiangju',
  version: 1,
  settings: jiangjuSettings,
  action: jiangjuAction,
  seats: seatsFor,
  start,
  act,
  deadlines,
  expire,
  publicView,
  privateView,
  choices,
  calls,
  scores: (state) => state.players.map(({ cards }) => cards.length),
  outcome,

  isRace,
  isOut: (view, seat) => !at(view.players, seat).alive,
  deeds,
  lines,
};
