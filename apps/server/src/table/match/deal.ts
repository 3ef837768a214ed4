import { commitmentOf, mixSeed } from '@standoff/rules';
import type { MatchRecord, NextDeal } from '../record.ts';

/** The server's seed is fixed, and its hash shown, before any player adds to it. */
export function newDeal(serverSeed: string): NextDeal {
  return { serverSeed, commitment: commitmentOf(serverSeed), contributions: {} };
}

export function sealDeal(
  deal: NextDeal,
  seats: MatchRecord['seats'],
): { seed: string; proof: MatchRecord['proof'] } {
  const contributions = seats.map(({ player }) => deal.contributions[`${player}`] ?? null);
  return { seed: mixSeed(deal.serverSeed, contributions), proof: { ...deal, contributions } };
}
