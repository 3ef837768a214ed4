import { commitmentOf, mixSeed } from '@standoff/rules';
import type { MatchRecord, NextDeal, Player } from '../record.ts';

/** The server's seed is fixed, and its hash shown, before any player adds to it. */
export function newDeal(serverSeed: string): NextDeal {
  return { serverSeed, commitment: commitmentOf(serverSeed), contributions: {} };
}

export function sealDeal(
  deal: NextDeal,
  playing: readonly Player[],
): { seed: string; proof: MatchRecord['proof'] } {
  const contributions = playing.map(({ id }) => deal.contributions[id] ?? null);
  return { seed: mixSeed(deal.serverSeed, contributions), proof: { ...deal, contributions } };
}
