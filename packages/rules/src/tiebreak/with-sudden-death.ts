import * as z from 'zod';
import {
  after,
  allSeats,
  type Context,
  type Game,
  type GameTypes,
  isRefusal,
  refuse,
  type Seat,
  type Step,
} from '../engine/index.ts';
import { contendersOf, lastInAfter } from './contenders.ts';
import { deeds, isOut, tiebreakLines } from './hooks.ts';
import { act, deadlines, expire, start } from './reducer.ts';
import { withTiebreakStory } from './story.ts';
import {
  isTiebreakAction,
  isTiebreakEvent,
  type Tiebreak,
  tiebreakAction,
  type WithTiebreak,
} from './types.ts';
import { choices, privateView, publicView } from './views.ts';

/**
 * The same game, except that with `suddenDeath` on, an undecided match goes on to a tiebreak. The
 * game's own state and views then stay as they ended, and gain a `tiebreak` field.
 */
export function withSuddenDeath<T extends GameTypes>(game: Game<T>): Game<WithTiebreak<T>> {
  type Wrapped = WithTiebreak<T>;

  function afterGameStep(
    step: Step<T>,
    before: readonly Seat[] | undefined,
    context: Context,
  ): Step<Wrapped> {
    if (!before) return step;
    const lastIn = lastInAfter(game, step.state, before);
    const state = { ...step.state, lastIn };
    const contenders = contendersOf(game, step.state, lastIn);
    if (!contenders) return { state, events: step.events };
    const opened = afterTiebreakStep(state, start(contenders, state.turn, context));
    return after<Wrapped>(step.events, opened);
  }

  function afterTiebreakStep(state: Wrapped['state'], step: Step<Tiebreak>): Step<Wrapped> {
    const { turn, since } = step.state;
    return { state: { ...state, turn, since, tiebreak: step.state }, events: step.events };
  }

  const { earlier, story, crowd, ...rest } = game;
  return {
    ...rest,
    ...(earlier && { earlier: earlier.map(withSuddenDeath) }),
    ...(story && { story: withTiebreakStory(story) }),
    ...(crowd && {
      crowd: {
        targets: (view) => (view.tiebreak ? [] : crowd.targets(view)),
        haunted: (view) => (view.tiebreak ? null : crowd.haunted(view)),
        haunt: (state, target, context) =>
          afterGameStep(crowd.haunt(state, target, context), state.lastIn, context),
      },
    }),
    action: z.union([game.action, tiebreakAction]),

    start(seats, settings, context) {
      const isOn = 'suddenDeath' in settings && settings.suddenDeath === true;
      const step = game.start(seats, settings, context);
      return afterGameStep(step, isOn ? allSeats(seats) : undefined, context);
    },
    act(state, actor, action, context) {
      if (isTiebreakAction(action)) {
        if (!state.tiebreak) return refuse(state.lastIn ? 'notNow' : 'badAction');
        const step = act(state.tiebreak, actor, action, context);
        return isRefusal(step) ? step : afterTiebreakStep(state, step);
      }
      if (state.tiebreak) return refuse('notNow');
      const step = game.act(state, actor, action, context);
      return isRefusal(step) ? step : afterGameStep(step, state.lastIn, context);
    },
    deadlines: (state, tempo) =>
      state.tiebreak ? deadlines(state.tiebreak, tempo) : game.deadlines(state, tempo),
    expire: (state, context, timer) =>
      state.tiebreak
        ? afterTiebreakStep(state, expire(state.tiebreak, context))
        : afterGameStep(game.expire(state, context, timer), state.lastIn, context),

    publicView(state) {
      const view = game.publicView(state);
      return state.tiebreak ? { ...view, tiebreak: publicView(state.tiebreak) } : view;
    },
    privateView(state, seat) {
      const mine = game.privateView(state, seat);
      return state.tiebreak ? { ...mine, tiebreak: privateView(state.tiebreak, seat) } : mine;
    },
    choices: (view, mine, seat) =>
      view.tiebreak ? choices(view.tiebreak, seat) : game.choices(view, mine, seat),
    calls: (view) => (view.tiebreak ? [] : game.calls(view)),

    outcome(state) {
      if (!state.tiebreak) return game.outcome(state);
      const { phase } = state.tiebreak;
      return phase.name === 'over' ? { winners: [phase.winner] } : null;
    },

    isIdleMove: (view, action, seat) =>
      !view.tiebreak && game.isIdleMove?.(view, action, seat) === true,
    isRace: (view, action) =>
      !view.tiebreak && !isTiebreakAction(action) && game.isRace?.(view, action) === true,
    isOut: (view, seat) =>
      view.tiebreak ? isOut(view.tiebreak, seat) : game.isOut?.(view, seat) === true,
    ...(game.moveForAbsent && {
      moveForAbsent: (view, absent) =>
        view.tiebreak ? null : (game.moveForAbsent?.(view, absent) ?? null),
    }),
    deeds: (event) => (isTiebreakEvent(event) ? deeds(event) : (game.deeds?.(event) ?? [])),
    lines: (view) => (view.tiebreak ? tiebreakLines : (game.lines?.(view) ?? [])),
  };
}
