import { HEADS } from './limits.ts';

/** Each time the coats come round again, the heads start further on, so no two looks are alike. */
const SHIFT = 5;

/** The head that goes with each look, until a player chooses another. */
export function firstHeads(places: number): number[] {
  return Array.from(
    { length: places },
    (_, look) => (look + SHIFT * Math.floor(look / HEADS)) % HEADS,
  );
}

/** Whether two looks must have different heads. With more players than heads, coats tell them apart. */
export function needOwnHeads(look: number, other: number, players: number): boolean {
  return players <= HEADS || look % HEADS === other % HEADS;
}
