import * as z from 'zod';
import { allSeats, type Game, hauntedByCrowd, moveCrowd, refuse } from '../../engine/index.ts';
import { deeds, isOut, lines } from './hooks.ts';
import { outcome } from './queries.ts';
import * as single from './reducer.ts';
import { duelSettings } from './settings.ts';
import { story } from './story.ts';
import { SMALL_TABLE } from './tournament/by-seat.ts';
import { duellists, hasGhosts, isTooLateToHaunt } from './tournament/ghosts.ts';
import * as tournament from './tournament/reducer.ts';
import { isQuickDraw } from './tournament/stages.ts';
import { hauntAction, type Tournament } from './tournament/types.ts';
import * as tournamentViews from './tournament/views.ts';
import { type Duel, duelAction } from './types.ts';
import * as singleViews from './views.ts';

export type { Cue, Habit } from './coach/habits.ts';
export * from './coach/index.ts';
export * from './deprecated.ts';
export type { DuelLine } from './hooks.ts';
export * from './legality.ts';
export { effectiveMove, energyAfter, fires, hits } from './queries.ts';
export * from './settings.ts';
export type { Position } from './solver/position.ts';
export { finalOf, placeAfter, placeOf, seatsOf, stagesWon } from './tournament/bracket.ts';
export { hasLocked, hauntOf, hauntsOf, SMALL_TABLE } from './tournament/by-seat.ts';
export { FRIGHTS_TO_SPOOK, ghostsOn, isGhost } from './tournament/ghosts.ts';
export { type LeagueRow, qualifiers, standings } from './tournament/league.ts';
export { scoreOf } from './tournament/reducer.ts';
export { roundLimit } from './tournament/stages.ts';
export type * from './tournament/types.ts';
export { duelIn, openTie } from './tournament/views.ts';
export * from './types.ts';

const seatsByFormat = {
  single: { min: 2, max: 2 },
  knockout: { min: 3, max: SMALL_TABLE },
  league: { min: 3, max: 64 },
} as const;

/** The game in any format. Only a tournament's state and view have `ties`. */
export type DuelGame = Duel | Tournament;

export const duel: Game<DuelGame> = {
  id: 'duel',
  version: 1,
  settings: duelSettings,
  action: z.discriminatedUnion('type', [duelAction, hauntAction]),
  seats: ({ format }) => seatsByFormat[format],
  party: {
    seats: { min: 2, max: seatsByFormat.league.max },
    settings: (seats) => (seats > 2 ? { format: 'league' } : {}),
    minutes: (seats) =>
      seats === 2 ? 3 : seats <= 4 ? 5 : seats <= SMALL_TABLE ? 7 : seats <= 32 ? 8 : 9,
  },

  start: (seats, settings, context) =>
    settings.format === 'single'
      ? single.start({ target: settings.target, overcharge: settings.overcharge }, context)
      : tournament.start(seats, settings, context),
  act(state, actor, action, context) {
    if ('ties' in state) return tournament.act(state, actor, action, context);
    return action.type === 'lock' ? single.act(state, actor, action, context) : refuse('notAGhost');
  },
  deadlines: (state, tempo) =>
    'ties' in state ? tournament.deadlines(state, tempo) : single.deadlines(state, tempo),
  expire: (state, context) =>
    'ties' in state ? tournament.expire(state, context) : single.expire(state, context),

  publicView: (state) =>
    'ties' in state ? tournamentViews.publicView(state) : singleViews.publicView(state),
  privateView: (state, seat) =>
    'ties' in state
      ? tournamentViews.privateView(state, seat)
      : singleViews.privateView(state, seat),
  choices: (view, _mine, seat) =>
    'ties' in view ? tournamentViews.choices(view, seat) : singleViews.choices(view, seat),
  calls: () => [],

  scores: (state) =>
    'ties' in state
      ? allSeats(state.seats).map((seat) => tournament.scoreOf(state, seat))
      : state.duellists.map(({ hits }) => hits),
  outcome: (state) => ('ties' in state ? tournament.outcome(state) : outcome(state)),

  isIdleMove: (view, action) =>
    'ties' in view && action.type === 'haunt' && isTooLateToHaunt(view, action.target),
  // The last lock ends the round, and a haunting that was sent before it should count.
  isRace: (view, action) =>
    'ties' in view && action.type === 'lock' && (isQuickDraw(view) || hasGhosts(view)),
  isOut,
  deeds,
  lines: () => lines,
  crowd: {
    targets: (view) => ('ties' in view && view.haunts ? duellists(view) : []),
    haunted: (view) => ('ties' in view ? hauntedByCrowd(view) : null),
    haunt: (state, target) => ('ties' in state ? moveCrowd(state, target) : { state, events: [] }),
  },
  story,
};
