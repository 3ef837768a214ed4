import * as z from 'zod';
import { allSeats, type Dealer, drawnFrom, range, type Seat } from '../../engine/index.ts';
import { deckSize, inWarehouse } from './queries.ts';
import { type HeistState, HIGHEST_HAND_CARD, MAX_HAUL } from './types.ts';

const HAND_SIZE = 4;
const fourSuits = range(1, HIGHEST_HAND_CARD).flatMap((card) => [card, card, card, card]);

const haulShape = z.strictObject({ haul: z.int().min(1).max(MAX_HAUL) });
const mastermindShape = z.strictObject({ mastermind: z.int() });
const cardsShape = z.strictObject({ cards: z.array(z.int().nullable()) });
const handsShape = z.strictObject({ hands: z.array(z.array(z.int()).length(HAND_SIZE)) });

export const haulDealer: Dealer<{ haul: number }> = {
  shape: haulShape,
  draw: (random) => ({ haul: random.int(1, MAX_HAUL) }),
  flaw: () => null,
};

export function mastermindDealer(attendees: readonly Seat[]): Dealer<{ mastermind: Seat }> {
  return {
    shape: mastermindShape,
    draw: (random) => ({ mastermind: random.pick(attendees) }),
    flaw: ({ mastermind }) =>
      attendees.includes(mastermind) ? null : `seat ${mastermind} does not attend this round`,
  };
}

export function cardsDealer(state: HeistState): Dealer<{ cards: (number | null)[] }> {
  const deck = range(1, deckSize(state));
  const seats = allSeats(state.robbers.length);
  const dealtIn = inWarehouse(state.robbers);
  return {
    shape: cardsShape,
    draw(random) {
      const top = random.shuffle(deck).slice(0, seats.length);
      return { cards: top.map((card, seat) => (dealtIn.includes(seat) ? card : null)) };
    },
    flaw({ cards }) {
      if (cards.length !== seats.length) return `cards needs one entry a seat, ${seats.length}`;
      if (seats.some((seat) => dealtIn.includes(seat) === (cards[seat] === null))) {
        return `cards must be dealt to seats ${dealtIn.join(', ')}, with null for any other`;
      }
      const dealt = cards.filter((card) => card !== null);
      return drawnFrom(dealt, deck) ? null : `cards must differ, and be from 1 to ${deck.length}`;
    },
  };
}

export function handsDealer(seats: number): Dealer<{ hands: number[][] }> {
  return {
    shape: handsShape,
    draw(random) {
      const deck = random.shuffle(fourSuits);
      return { hands: allSeats(seats).map(() => deck.splice(0, HAND_SIZE)) };
    },
    flaw({ hands }) {
      if (hands.length !== seats) return `hands needs one entry a seat, ${seats}`;
      return drawnFrom(hands.flat(), fourSuits) ? null : 'hands must fit four suits of 1 to 13';
    },
  };
}
