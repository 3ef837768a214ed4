import type { HeistAction, HeistView } from './types.ts';
import { inWarehouse } from './warehouse.ts';

/** Only a showdown's bargain has races: aims come to the same thing in any order. */
export function isRace({ phase, robbers }: HeistView, { type }: HeistAction): boolean {
  if (phase.name !== 'talk') return false;
  // Of two proposals, the later one stands.
  if (type === 'propose') return true;
  // The last word of a deal seals it, unless a flight or a new proposal has voided it.
  const awaited = inWarehouse(robbers).length - (phase.proposal?.accepted.length ?? 0);
  return phase.proposal !== null && awaited === 1 && (type === 'accept' || type === 'flee');
}
