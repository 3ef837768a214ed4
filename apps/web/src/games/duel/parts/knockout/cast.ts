import { at } from '@standoff/rules';
import { type Cast, castOf } from '../../../../ui/cast.ts';
import type { Bout } from './bouts.ts';

/** A duel knows its two players as seats 0 and 1. */
export function castIn({ seats }: Bout, cast: Cast): Cast {
  return castOf(seats.map((seat) => at(cast.people, seat)));
}
