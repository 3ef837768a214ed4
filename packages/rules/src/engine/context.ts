import { type Dealer, type Random, randomStream } from './chance.ts';
import { InputError, parseInput } from './input-error.ts';
import type { Context } from './types.ts';

/** How much of a match's chance has been used. Each draw takes a stream of its own. */
export interface Drawn {
  readonly streams: number;
  /** Every deal so far, as it was dealt. */
  readonly deals: readonly unknown[];
}

interface ChanceSource {
  readonly seed: string;
  readonly deals?: readonly unknown[];
}

/** A context for one step, and a way to learn what that step drew. */
export function openContext(
  source: ChanceSource,
  before: Drawn,
  now: number,
): { context: Context; drawn(): Drawn } {
  let { streams, deals } = before;

  function random(): Random {
    return randomStream(source.seed, streams++);
  }

  function deal<D>(dealer: Dealer<D>): D {
    const dealt = dealAt(deals.length, dealer);
    deals = [...deals, dealt];
    return dealt;
  }

  function dealAt<D>(index: number, dealer: Dealer<D>): D {
    const stacked = source.deals?.[index];
    if (stacked === undefined) return dealer.draw(random());
    const dealt = parseInput(dealer.shape, stacked, `deals.${index}`);
    const flaw = dealer.flaw(dealt);
    if (flaw) throw new InputError(`deals.${index}: ${flaw}`);
    return dealt;
  }

  return {
    context: { now, scripted: source.deals !== undefined, deal, random },
    drawn: () => ({ streams, deals }),
  };
}
