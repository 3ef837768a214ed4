/** Seats are numbered from 0. Clockwise is the next higher seat, wrapping round. */
export type Seat = number;

export function range(from: number, to: number): number[] {
  return Array.from({ length: to - from + 1 }, (_, index) => from + index);
}

export function allSeats(count: number): Seat[] {
  return range(0, count - 1);
}

/** Every seat once, starting at `first`. */
export function clockwiseFrom(first: Seat, count: number): Seat[] {
  return allSeats(count).map((step) => (first + step) % count);
}

export function seatsWhere<V>(
  bySeat: readonly V[],
  test: (value: V, seat: Seat) => boolean,
): Seat[] {
  return bySeat.map((_, seat) => seat).filter((seat) => test(bySeat[seat] as V, seat));
}

/** The item at an index that must exist. */
export function at<V>(items: readonly V[], index: number): V {
  const item = items[index];
  if (item === undefined) throw new RangeError(`nothing at ${index} of ${items.length}`);
  return item;
}

/** A copy of the list, with some of one seat's fields changed. */
export function update<V>(bySeat: readonly V[], seat: Seat, change: Partial<V>): V[] {
  return bySeat.with(seat, { ...at(bySeat, seat), ...change });
}

/** The seats that share the highest score. */
export function leaders(scores: readonly number[]): Seat[] {
  const best = Math.max(...scores);
  return seatsWhere(scores, (score) => score === best);
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
