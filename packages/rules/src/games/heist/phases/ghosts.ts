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
function canRob(robbers: Robbers, target: Seat, share: number, crowd: Seat | null): boolean {
  return 2 * (ghostsOn(robbers, target).length + Number(crowd === target)) <= share;
}

/** What the players' ghosts take. `crowd` is whom the crowd's ghost haunts. */
export function theftsFrom(
  robbers: Robbers,
  shares: readonly number[],
  crowd: Seat | null = null,
): Theft[] {
  return shares.flatMap((share, target) =>
    canRob(robbers, target, share, crowd)
      ? ghostsOn(robbers, target).map((seat) => ({ seat, target }))
      : [],
  );
}

/** Whose share the crowd's ghost takes a note from, if anyone's. */
export function robbedByCrowd(
  robbers: Robbers,
  shares: readonly number[],
  crowd: Seat | null = null,
): Seat | null {
  return crowd !== null && canRob(robbers, crowd, at(shares, crowd), crowd) ? crowd : null;
}

/** What each seat gains from these shares, once the ghosts have been. */
export function takings(
  robbers: Robbers,
  shares: readonly number[],
  crowd: Seat | null = null,
): number[] {
  const thefts = theftsFrom(robbers, shares, crowd);
  const robbed = [...thefts.map(({ target }) => target), robbedByCrowd(robbers, shares, crowd)];
  return shares.map(
    (share, seat) =>
      share +
      thefts.filter((theft) => theft.seat === seat).length -
      robbed.filter((target) => target === seat).length,
  );
}
