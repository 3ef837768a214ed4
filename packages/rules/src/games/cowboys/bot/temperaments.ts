import { at, type Seat } from '../../../engine/index.ts';
import type { Temperament } from '../../../engine/temperament.ts';
import type { Colour, CowboysView } from '../types.ts';

interface Leaning {
  /** How much it likes each colour of card, as a part of its chance of winning. */
  readonly colours: Partial<Record<Colour, number>>;
  /** What each grudge adds to a target. A coward would rather not provoke a known enemy. */
  readonly spite: number;
  /** What each of a target's lives adds. A schemer cuts the leader down; a coward picks on the weak. */
  readonly envy: number;
  /** Scales the time that it takes to think. */
  readonly slowness: number;
}

const leanings: Record<Temperament, Leaning> = {
  hothead: { colours: { red: 0.3 }, spite: 3, envy: 0, slowness: 0.6 },
  coward: { colours: { blue: 0.3 }, spite: -0.5, envy: -1, slowness: 1.15 },
  schemer: { colours: { green: 0.2, yellow: 0.2 }, spite: 0.25, envy: 1.5, slowness: 1 },
};

const evenTempered: Leaning = { colours: {}, spite: 1, envy: 0, slowness: 1 };

export function leaningOf(temperament: Temperament | undefined): Leaning {
  return temperament ? leanings[temperament] : evenTempered;
}

/** How much a bot wants to aim at this seat, before any talk. */
export function appealOf(
  { cowboys }: CowboysView,
  target: Seat,
  grudge: number,
  { spite, envy }: Leaning,
): number {
  return spite * grudge + envy * at(cowboys, target).lives;
}
