import type { Command } from '@standoff/protocol';
import { commitmentOf, mixSeed } from '@standoff/rules';
import { type Decision, refused } from './decision.ts';
import type { MatchRecord, NextDeal, Player, TableRecord } from './record.ts';

/** The server's seed is fixed, and its hash shown, before any player adds to it. */
export function newDeal(serverSeed: string): NextDeal {
  return { serverSeed, commitment: commitmentOf(serverSeed), contributions: {} };
}

export function contribute(
  record: TableRecord,
  player: Player,
  { commitment, randomness }: Command & { type: 'contribute' },
): Decision {
  const { nextDeal } = record;
  // The first stands, so that a device which was told "ok" finds its own in the proof.
  const standing = nextDeal.contributions[player.id] ?? randomness;
  if (commitment !== nextDeal.commitment || standing !== randomness) return refused('stale');
  const others = record.players.flatMap(({ id }) => {
    const theirs = nextDeal.contributions[id];
    return theirs ? [[id, theirs] as const] : [];
  });
  const contributions = { ...Object.fromEntries(others), [player.id]: randomness };
  return { record: { ...record, nextDeal: { ...nextDeal, contributions } } };
}

export function seal(
  deal: NextDeal,
  playing: readonly Player[],
): { seed: string; proof: MatchRecord['proof'] } {
  const contributions = playing.map(({ id }) => deal.contributions[id] ?? null);
  return { seed: mixSeed(deal.serverSeed, contributions), proof: { ...deal, contributions } };
}
