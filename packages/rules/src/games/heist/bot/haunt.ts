import { bestOf, choicesOfType, type Observation } from '../../../engine/bot.ts';
import { at, type Random, type Seat } from '../../../engine/index.ts';
import type { Heist, HeistAction } from '../types.ts';
import { rivalWeights } from './odds.ts';

/** It may change its mind once, when guns turn on the robber that it chose. */
const MOST_HAUNTS = 2;

/** A ghost wants a robber who will be left standing: a rich one, or the one who shot it. */
export function haunt(
  { view, seat, choices, acts }: Observation<Heist>,
  grudges: readonly number[],
  random: Random,
): HeistAction | null {
  const gunsOn = (target: Seat): number => view.robbers.filter(({ aim }) => aim === target).length;
  const { haunting } = at(view.robbers, seat);
  if (haunting !== null && (acts >= MOST_HAUNTS || gunsOn(haunting) === 0)) return null;
  const weights = rivalWeights(view, seat);
  const best = bestOf(
    choicesOfType(choices, 'haunt'),
    ({ target }) => at(weights, target) + at(grudges, target) / 3 - gunsOn(target),
    0.5,
    random,
  );
  return best?.target === haunting ? null : best;
}
