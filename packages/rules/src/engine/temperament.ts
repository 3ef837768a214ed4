import { randomStream, seedFrom } from './chance.ts';
import type { MatchHeader } from './match.ts';
import { allSeats, at } from './seats.ts';

export const temperaments = ['hothead', 'coward', 'schemer'] as const;
export type Temperament = (typeof temperaments)[number];

/** One a seat, in an even mix. Null unless the match has the `temperaments` setting on. */
export function dealTemperaments({ seats, settings, seed }: MatchHeader): Temperament[] | null {
  if (!(settings as { temperaments?: boolean } | undefined)?.temperaments) return null;
  const random = randomStream(seedFrom(`temperaments of ${seed}`));
  const kinds = random.shuffle(temperaments);
  return random.shuffle(allSeats(seats).map((seat) => at(kinds, seat % kinds.length)));
}
