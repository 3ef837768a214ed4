import type { Claim, GameTypes, StoryNotice, Storyteller } from '../engine/index.ts';
import { about } from '../engine/noticing.ts';
import { claimedHat } from './hooks.ts';
import type { TiebreakView, WithTiebreak } from './types.ts';

/** How many lines each topic has, from the most remarkable to the plainest. */
export const tiebreakTopics = {
  tiebreakTruth: 2,
  tiebreakOwnHat: 2,
  tiebreakKept: 3,
  tiebreakFound: 3,
  tiebreakAgain: 2,
  tiebreakBegins: 3,
} as const;

/** A game's storyteller, which is shown nothing of a tiebreak. */
export function withTiebreakStory<T extends GameTypes>(
  teller: Storyteller<T>,
): Storyteller<WithTiebreak<T>> {
  return {
    topics: { ...tiebreakTopics, ...teller.topics },
    memory: teller.memory,
    roundOf: (view) => (view.tiebreak ? `tiebreak ${view.tiebreak.round}` : teller.roundOf(view)),
    notice(memory, step) {
      const { tiebreak } = step.view;
      if (!tiebreak) return teller.notice(memory, { ...step });
      return { memory, notices: step.isNewTurn ? noticesOf(tiebreak, step.claims) : [] };
    },
  };
}

function noticesOf(
  { phase, round, hider }: TiebreakView,
  claims: readonly Claim[],
): StoryNotice<keyof typeof tiebreakTopics>[] {
  if (phase.name === 'tied') return [about(round > 1 ? 'tiebreakAgain' : 'tiebreakBegins', hider)];
  if (phase.name !== 'bang') return [];
  const [winner, rival] = phase.survivors;
  if (winner === undefined || rival !== undefined) return [];
  if (winner !== hider) {
    const found = about('tiebreakFound', winner, hider);
    return phase.prize === winner ? [about('tiebreakOwnHat', winner, hider), found] : [found];
  }
  const said = claims.findLast((claim) => claim.seat === hider && claimedHat(claim) !== null);
  const kept = about('tiebreakKept', hider);
  return said && claimedHat(said) === phase.prize ? [about('tiebreakTruth', hider), kept] : [kept];
}
