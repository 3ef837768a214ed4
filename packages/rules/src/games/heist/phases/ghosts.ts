import { at, type Seat, seatsWhere } from '../../../engine/index.ts';
import type { HeistSettings } from '../settings.ts';
import type { Robber, Theft } from '../types.ts';

type Robbers = readonly Pick<Robber, 'standing' | 'haunting'>[];

/** The wounded come back as ghosts. Whoever fled has gone home. */
export function isGhost(
  { settings, robbers }: { readonly settings: HeistSettings; readonly robbers: Robbers },
  seat: Seat,
): boolean {
  const { standing } = at(robbers, seat);
  return settings.ghosts && (standing === 'resting' || standing === 'shot');
}

export function ghostsOn(robbers: Robbers, target: Seat): Seat[] {
  return seatsWhere(robbers, ({ haunting }) => haunting === target);
}

/** Each ghost takes a note. Those who would together take over half of a share get nothing. */
export function theftsFrom(robbers: Robbers, shares: readonly number[]): Theft[] {
  return shares.flatMap((share, target) => {
    const ghosts = ghostsOn(robbers, target);
    return 2 * ghosts.length > share ? [] : ghosts.map((seat) => ({ seat, target }));
  });
}

/** What each seat gains from these shares, once the ghosts have been. */
export function takings(robbers: Robbers, shares: readonly number[]): number[] {
  const thefts = theftsFrom(robbers, shares);
  return shares.map(
    (share, seat) =>
      share +
      thefts.filter((theft) => theft.seat === seat).length -
      thefts.filter((theft) => theft.target === seat).length,
  );
}
