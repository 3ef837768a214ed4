import { at, type Step, toAll, update } from '../../../engine/index.ts';
import { survivors } from '../queries.ts';
import type { Cowboys, CowboysState, Elimination, Toll } from '../types.ts';

/** What it costs these cowboys to be struck at once: a life each, however many shots hit. */
export function tollOf(state: CowboysState, struck: readonly Elimination[]): Toll {
  const eliminated = struck.filter(({ seat }) => at(state.cowboys, seat).lives === 1);
  if (state.settings.lives > 1 && eliminated.length === survivors(state).length) {
    return { eliminated: [], wounded: [], spared: eliminated };
  }
  return { eliminated, wounded: struck.filter((one) => !eliminated.includes(one)), spared: [] };
}

export function takeToll(state: CowboysState, { eliminated, wounded }: Toll): Step<Cowboys> {
  let { cowboys } = state;
  for (const { seat } of wounded) {
    cowboys = update(cowboys, seat, { lives: at(cowboys, seat).lives - 1 });
  }
  for (const { seat, ...downfall } of eliminated) {
    cowboys = update(cowboys, seat, { alive: false, lives: 0, downfall, aim: null, bullet: false });
  }
  return {
    state: { ...state, cowboys },
    events: [
      ...wounded.flatMap((wound) => toAll({ type: 'wounded', ...wound })),
      ...eliminated.flatMap((elimination) => toAll({ type: 'eliminated', ...elimination })),
    ],
  };
}
