// Who plays in which heat, and who goes on to the next round.
import * as z from 'zod';
import {
  allSeats,
  at,
  type Context,
  type Dealer,
  drawnFrom,
  type Game,
  type GameTypes,
  range,
  type Seat,
} from '../engine/index.ts';
import type { HeatPlan } from './plan.ts';
import type { Heat } from './types.ts';

interface Placing {
  readonly seat: Seat;
  readonly isPerson: boolean;
  readonly won: boolean;
  /** In their own heat, from 0. */
  readonly place: number;
}

function lotDealer(seats: readonly Seat[]): Dealer<{ lot: Seat[] }> {
  return {
    shape: z.strictObject({ lot: z.array(z.int()).length(seats.length) }),
    draw: (random) => ({ lot: random.shuffle(seats) }),
    flaw: ({ lot }) => (drawnFrom(lot, seats) ? null : 'lot must hold each seat once'),
  };
}

/** As cards are dealt, so no heat has two more than another. */
function dealRound(order: readonly Seat[], heats: number): Seat[][] {
  return allSeats(heats).map((heat) => order.filter((_, place) => place % heats === heat));
}

/** The bots are dealt last, which spreads them over the heats. */
export function firstDraw(plan: HeatPlan, players: number, context: Context): Seat[][] {
  const { lot } = context.deal(lotDealer(allSeats(players)));
  return dealRound([...lot, ...range(players, plan.seats - 1)], at(plan.rounds, 0));
}

/** A finished heat, the best first. A bot comes after every person, and a tie goes by the draw. */
export function placingsIn<T extends GameTypes>(
  game: Game<T>,
  { seats, state }: Heat<T>,
  players: number,
): Placing[] {
  const winners = game.outcome(state)?.winners ?? [];
  const scores = game.scores(state);
  return seats
    .map((seat, own) => ({
      seat,
      isPerson: seat < players,
      won: winners.includes(own),
      score: at(scores, own),
    }))
    .toSorted((a, b) => ahead(a.isPerson, b.isPerson) || ahead(a.won, b.won) || b.score - a.score)
    .map((placing, place) => ({ ...placing, place }));
}

/**
 * The best of each heat goes on. So do those who shared a win, while there are seats, and the best
 * of the rest if the next round would be short.
 */
export function nextDraw(
  { range: { min, max } }: HeatPlan,
  placings: readonly Placing[],
  heats: number,
  context: Context,
): Seat[][] {
  const { lot } = context.deal(lotDealer(placings.map(({ seat }) => seat)));
  const earned = placings.filter(({ place, won, isPerson }) => place === 0 || (won && isPerson));
  const through = placings
    .toSorted(
      (a, b) =>
        ahead(a.place === 0, b.place === 0) ||
        ahead(a.isPerson, b.isPerson) ||
        ahead(a.won, b.won) ||
        a.place - b.place ||
        lot.indexOf(a.seat) - lot.indexOf(b.seat),
    )
    .slice(0, Math.min(heats * max, Math.max(heats * min, earned.length)))
    .map(({ seat }) => seat);
  // Drawn afresh, or those who got through by lot would always sit first.
  return dealRound(context.deal(lotDealer(through)).lot, heats);
}

function ahead(a: boolean, b: boolean): number {
  return Number(b) - Number(a);
}
