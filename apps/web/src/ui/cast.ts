import type { Seat } from '@standoff/rules';
import { isolate, listOf } from '../locales/catalogue.ts';

/** Whoever sits in a seat. */
export interface Person {
  readonly name: string;
  readonly look: number;
  readonly isBot?: boolean;
  /** Said of them whatever the game, such as "Away". */
  readonly note?: string | undefined;
  /** What they have just said, for a bubble at their seat. It is a user's text. */
  readonly says?: string | undefined;
}

/** The people at a table by seat, and their names ready to go into a sentence. */
export interface Cast {
  readonly people: readonly Person[];
  name(seat: Seat): string;
  names(seats: readonly Seat[]): string;
}

export function castOf(people: readonly Person[]): Cast {
  const name = (seat: Seat): string => isolate(people[seat]?.name ?? '');
  return { people, name, names: (seats) => listOf(seats.map(name)) };
}
