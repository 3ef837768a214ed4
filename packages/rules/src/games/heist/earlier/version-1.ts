import {
  after,
  beat,
  type Context,
  type Game,
  isRefusal,
  type Step,
} from '../../../engine/index.ts';
import { cardsAreDown } from '../phases/play.ts';
import { callNextNumber } from '../phases/shooting.ts';
import { BANG_MS } from '../reducer.ts';
import type { Heist } from '../types.ts';

/** In version 1 the first number never waited for the narrator. */
export function version1(version2: Game<Heist>): Game<Heist> {
  return {
    ...version2,
    version: 1,
    deadlines(state, tempo) {
      if (state.phase.name !== 'bang') return version2.deadlines(state, tempo);
      return [{ timer: 'phase', ...beat(BANG_MS, state.since, tempo) }];
    },
    act(state, actor, action, context) {
      const result = version2.act(state, actor, action, context);
      return isRefusal(result) ? result : withoutPause(result, context);
    },
    expire: (state, context, timer) =>
      withoutPause(version2.expire(state, context, timer), context),
  };
}

/** The last late card brought the first number at once, with no turn in between. */
function withoutPause(step: Step<Heist>, context: Context): Step<Heist> {
  const { state, events } = step;
  if (!cardsAreDown(state)) return step;
  return after(events, callNextNumber({ ...state, turn: state.turn - 1 }, context));
}
