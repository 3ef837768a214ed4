import { at, type Game, leaders, type Outcome } from '../../engine/index.ts';
import { deeds } from './deeds.ts';
import { lines } from './lines.ts';
import { isRace } from './races.ts';
import { act, deadlines, expire, start } from './reducer.ts';
import {
  DIPLOMATS,
  type Diplomats,
  type DiplomatsState,
  diplomatsAction,
  diplomatsSettings,
} from './types.ts';
import { choices, privateView, publicView } from './views.ts';

export * from './goals.ts';
export type { DiplomatsLine } from './lines.ts';
export * from './obstacles.ts';
export { COUNTER_MS, GRAB_MS, HOLD_MS, REST_MS } from './table.ts';
export * from './types.ts';

function scores(state: DiplomatsState): number[] {
  return state.diplomats.map(({ roundsWon }) => roundsWon);
}

function outcome(state: DiplomatsState): Outcome | null {
  if (state.phase.name !== 'over') return null;
  const roundsWon = scores(state);
  return { winners: roundsWon.some((won) => won > 0) ? leaders(roundsWon) : [] };
}

export const diplomats: Game<Diplomats> = {
  id: 'diplomats',
  version: 1,
  settings: diplomatsSettings,
  action: diplomatsAction,
  seats: () => ({ min: DIPLOMATS, max: DIPLOMATS }),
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
  isOut: (view, seat) => !at(view.diplomats, seat).alive,
  deeds,
  lines: () => lines,
};
