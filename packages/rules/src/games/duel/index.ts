import { allSeats, type Game } from '../../engine/index.ts';
import { deeds, isOut, lines } from './hooks.ts';
import { stagesWon } from './knockout/bracket.ts';
import * as knockout from './knockout/reducer.ts';
import type { Knockout } from './knockout/types.ts';
import * as knockoutViews from './knockout/views.ts';
import { outcome } from './queries.ts';
import * as single from './reducer.ts';
import { duelSettings } from './settings.ts';
import { story } from './story.ts';
import { type Duel, duelAction } from './types.ts';
import * as singleViews from './views.ts';

export type { Cue, Habit } from './coach/habits.ts';
export * from './coach/index.ts';
export * from './deprecated.ts';
export type { DuelLine } from './hooks.ts';
export { finalOf, placeAfter, placeOf, seatsOf, stagesWon } from './knockout/bracket.ts';
export { roundLimit } from './knockout/reducer.ts';
export type * from './knockout/types.ts';
export { duelIn, openTie } from './knockout/views.ts';
export * from './legality.ts';
export { effectiveMove, energyAfter, fires, hits } from './queries.ts';
export * from './settings.ts';
export type { Position } from './solver/position.ts';
export * from './types.ts';

/** The game in either format. Only a knockout's state and view have `ties`. */
export type DuelGame = Duel | Knockout;

export const duel: Game<DuelGame> = {
  id: 'duel',
  version: 1,
  settings: duelSettings,
  action: duelAction,
  seats: ({ format }) => (format === 'knockout' ? { min: 3, max: 16 } : { min: 2, max: 2 }),
  party: {
    seats: { min: 2, max: 16 },
    settings: (seats) => (seats > 2 ? { format: 'knockout' } : {}),
    minutes: () => 4,
  },

  start: (seats, { format, target, overcharge }, context) =>
    format === 'knockout'
      ? knockout.start(seats, { target, overcharge }, context)
      : single.start({ target, overcharge }, context),
  act: (state, actor, action, context) =>
    'ties' in state
      ? knockout.act(state, actor, action, context)
      : single.act(state, actor, action, context),
  deadlines: (state, tempo) =>
    'ties' in state ? knockout.deadlines(state, tempo) : single.deadlines(state, tempo),
  expire: (state, context) =>
    'ties' in state ? knockout.expire(state, context) : single.expire(state, context),

  publicView: (state) =>
    'ties' in state ? knockoutViews.publicView(state) : singleViews.publicView(state),
  privateView: (state, seat) =>
    'ties' in state ? knockoutViews.privateView(state, seat) : singleViews.privateView(state, seat),
  choices: (view, _mine, seat) =>
    'ties' in view ? knockoutViews.choices(view, seat) : singleViews.choices(view, seat),
  calls: () => [],

  scores: (state) =>
    'ties' in state
      ? allSeats(state.seats).map((seat) => stagesWon(state.ties, seat))
      : state.duellists.map(({ hits }) => hits),
  outcome: (state) => ('ties' in state ? knockout.outcome(state) : outcome(state)),

  isOut,
  deeds,
  lines: () => lines,
  story,
};
