/** A ratio over a whole run, and the least and the most that it was in any one turn. */
export interface Ratio {
  readonly value: number;
  readonly least: number;
  readonly most: number;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

/** The least value that this share of the values does not exceed. NaN if there are none. */
export function quantile(values: readonly number[], share: number): number {
  const rank = Math.max(1, Math.ceil(share * values.length));
  return values.toSorted((a, b) => a - b)[rank - 1] ?? Number.NaN;
}

export function median(values: readonly number[]): number {
  return quantile(values, 0.5);
}

/** Of two series with one value a turn. Means, so that a rare costly turn is not hidden. */
export function ratioOf(ours: readonly number[], theirs: readonly number[]): Ratio {
  const byTurn = ours.map((value, turn) => value / (theirs[turn] ?? Number.NaN));
  return {
    value: mean(ours) / mean(theirs),
    least: Math.min(...byTurn),
    most: Math.max(...byTurn),
  };
}
