import * as z from 'zod';
import { type Dealer, drawnFrom, type Seat } from '../../engine/index.ts';
import { fullDeck } from './cards/deck.ts';
import { type CardId, cardIds } from './types.ts';

const deck = z.array(z.enum(cardIds));
const setUpShape = z.strictObject({ sheriff: z.int().min(0), deck });
const reshuffleShape = z.strictObject({ deck });

export function setUpDealer(seats: number): Dealer<{ sheriff: Seat; deck: CardId[] }> {
  return {
    shape: setUpShape,
    draw: (random) => ({ sheriff: random.int(0, seats - 1), deck: random.shuffle(fullDeck) }),
    flaw(deal) {
      if (deal.sheriff >= seats) return `sheriff must be a seat from 0 to ${seats - 1}`;
      return sameCards(deal.deck, fullDeck) ? null : `deck must be all ${fullDeck.length} cards`;
    },
  };
}

export function reshuffleDealer(discards: readonly CardId[]): Dealer<{ deck: CardId[] }> {
  return {
    shape: reshuffleShape,
    draw: (random) => ({ deck: random.shuffle(discards) }),
    flaw: (deal) =>
      sameCards(deal.deck, discards) ? null : `deck must be the ${discards.length} discards`,
  };
}

function sameCards(some: readonly CardId[], others: readonly CardId[]): boolean {
  return some.length === others.length && drawnFrom(some, others);
}
