import type { Observation } from '../../../engine/bot.ts';
import { at, type Random } from '../../../engine/index.ts';
import { equalShares, inWarehouse } from '../queries.ts';
import type { Heist, HeistAction, Proposal } from '../types.ts';

/** After this many actions in one talk a bot makes no more proposals. */
const HAGGLING_ACTS = 4;
const BOLD_SPEED = 0.7;

/** In a showdown: accepts a share that is better than fighting, or proposes another split. */
export function bargain(
  { view, seat, acts }: Observation<Heist>,
  proposal: Proposal | null,
  speed: number,
  random: Random,
): HeistAction | null {
  const fair = equalShares(view.robbers, view.pot);
  const mine = at(fair, seat);
  if (proposal?.accepted.includes(seat)) return null;
  const haggling = acts < HAGGLING_ACTS;
  if (proposal) {
    // A bot with a slow card accepts less, and so does one that has stopped proposing.
    const least = mine * (haggling ? 0.6 + 0.4 * speed : 0.6);
    if (at(proposal.shares, seat) >= least) return { type: 'accept', proposal: proposal.number };
  }
  if (!haggling) return null;

  // Only the first proposal may be greedy, which hints at a fast card. Later ones split evenly.
  const bold = !proposal && (speed > BOLD_SPEED || random.fraction() < 0.2);
  if (!bold || mine < 2) return { type: 'propose', shares: fair };
  const present = inWarehouse(view.robbers);
  const shares = fair.map((share) => Math.max(0, share - 1));
  return {
    type: 'propose',
    shares: shares.with(seat, view.pot - (mine - 1) * (present.length - 1)),
  };
}
