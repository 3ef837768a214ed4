import { at, type Context, enter, type Step, sum, toAll } from '../../../engine/index.ts';
import type { Heist, HeistEvent, HeistState, Payout } from '../types.ts';
import { robbedByCrowd, takings, theftsFrom } from './ghosts.ts';

export function pay(
  state: HeistState,
  reason: Payout['reason'],
  shares: readonly number[],
  context: Context,
): Step<Heist> {
  const payout = { reason, shares, left: state.pot - sum(shares) };
  const gains = takings(state.robbers, shares, state.crowdHaunts);
  const thefts = theftsFrom(state.robbers, shares, state.crowdHaunts);
  const robbed = robbedByCrowd(state.robbers, shares, state.crowdHaunts);
  const robbers = state.robbers.map((robber, seat) => ({
    ...robber,
    notes: robber.notes + at(gains, seat),
    aim: null,
    staying: false,
  }));
  return {
    state: enter({ ...state, robbers, pot: payout.left }, { name: 'payout', payout }, context),
    events: toAll<HeistEvent>(
      { type: 'paid', ...payout },
      ...thefts.map((theft) => ({ type: 'stole', ...theft }) as const),
      ...(robbed === null ? [] : [{ type: 'crowdStole', target: robbed } as const]),
    ),
  };
}
