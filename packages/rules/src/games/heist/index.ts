import { at, type Game, leaders } from '../../engine/index.ts';
import { deeds } from './deeds.ts';
import { lines } from './lines.ts';
import { isRace } from './races.ts';
import { act, deadlines, expire, start } from './reducer.ts';
import { type Heist, type HeistState, heistAction, heistSettings, MAX_ROBBERS } from './types.ts';
import { calls, choices, privateView, publicView } from './views.ts';

export type { HeistLine } from './lines.ts';
export * from './types.ts';
export * from './warehouse.ts';

function scores(state: HeistState): number[] {
  return state.robbers.map(({ notes }) => notes);
}

export const heist: Game<Heist> = {
  id: 'heist',
  version: 1,
  settings: heistSettings,
  action: heistAction,
  seats: () => ({ min: 3, max: MAX_ROBBERS }),
  start,
  act,
  deadlines,
  expire,
  publicView,
  privateView,
  choices,
  calls,
  scores,
  outcome: (state) => (state.phase.name === 'over' ? { winners: leaders(scores(state)) } : null),

  isRace,
  isOut: (view, seat) => at(view.robbers, seat).standing !== 'in',
  deeds,
  lines: () => lines,
};
