import { at, type Context, enter, type Step, sum, toAll } from '../../../engine/index.ts';
import type { Heist, HeistState, Payout } from '../types.ts';

export function pay(
  state: HeistState,
  reason: Payout['reason'],
  shares: readonly number[],
  context: Context,
): Step<Heist> {
  const payout = { reason, shares, left: state.pot - sum(shares) };
  const robbers = state.robbers.map((robber, seat) => ({
    ...robber,
    notes: robber.notes + at(shares, seat),
    aim: null,
    staying: false,
  }));
  return {
    state: enter({ ...state, robbers, pot: payout.left }, { name: 'payout', payout }, context),
    events: toAll({ type: 'paid', ...payout }),
  };
}
