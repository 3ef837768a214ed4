import * as z from 'zod';
import { allSeats, type Dealer, drawnFrom, type Seat } from '../../../engine/index.ts';

export function orderDealer(seats: number): Dealer<{ order: Seat[] }> {
  return {
    shape: z.strictObject({ order: z.array(z.int()).length(seats) }),
    draw: (random) => ({ order: random.shuffle(allSeats(seats)) }),
    flaw: ({ order }) =>
      drawnFrom(order, allSeats(seats)) ? null : 'order must hold each seat once',
  };
}

/** Which side of a tie wins it, when nothing else tells them apart. */
export const tossDealer: Dealer<{ toss: number }> = {
  shape: z.strictObject({ toss: z.literal([0, 1]) }),
  draw: (random) => ({ toss: random.int(0, 1) }),
  flaw: () => null,
};
