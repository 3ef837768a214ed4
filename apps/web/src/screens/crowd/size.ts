const MOST_IN_A_RING = 16;

/** Whether so many players are too many for one ring, one row or a list without a search. */
export function isCrowd(count: number): boolean {
  return count > MOST_IN_A_RING;
}
