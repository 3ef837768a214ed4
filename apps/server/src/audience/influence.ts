// What a crowd's choices come to at its table. The table hears only when the outcome changes.
import { fitsEveryone, isSameData, type PartyMessages } from '@standoff/protocol';
import type { AudienceInput } from '../table/change.ts';
import { hasPartyToCome } from '../table/party/ballot.ts';
import { runningMatch, type State } from '../table/state.ts';
import type { Table } from '../table/table.ts';
import type { Crowd } from './crowd.ts';
import type { Poll } from './poll.ts';

/** The crowd's favourite counts as one vote for every so many people at the table. */
const PEOPLE_A_VOTE = 3;

interface Favourite<Choice> {
  readonly choice: Choice;
  readonly votes: number;
}

/** Null if the table already has the crowd's favourites. */
export function voteOf(
  { record }: State,
  crowd: Crowd,
  party: PartyMessages,
): AudienceInput | null {
  const { audience } = record;
  if (!audience) return null;
  const share = Math.max(
    1,
    Math.round(record.players.filter(({ bot }) => bot === null).length / PEOPLE_A_VOTE),
  );
  // An empty poll leaves the favourite standing, so that it outlasts a restart.
  function favouriteOf<Choice>(
    poll: Poll<Choice>,
    allowed: Choice[],
    standing: Favourite<Choice> | null,
  ): Favourite<Choice> | null {
    const top = poll.favourite(allowed, standing?.choice);
    return top ? { choice: top[0], votes: Math.min(share, top[1]) } : standing;
  }
  const games = party.ballot.filter((each) => !hasPartyToCome(record) || fitsEveryone(each));
  const game = favouriteOf(
    crowd.games,
    games.map((each) => each.game),
    audience.game,
  );
  const lastWords = favouriteOf(
    crowd.lastWords,
    party.lastWords.spoken.map(({ id }) => id),
    audience.lastWords,
  );
  if (isSameData([game, lastWords], [audience.game, audience.lastWords])) return null;
  return { type: 'crowdVote', ballot: audience.ballot, evening: audience.evening, game, lastWords };
}

/** Null if the ghost is already where most viewers want it, of the places where it can be. */
export function hauntOf(state: State, crowd: Crowd): AudienceInput | null {
  const live = runningMatch(state);
  const ghost = live?.match.game.crowd;
  if (!live || !ghost) return null;
  const haunted = ghost.haunted(live.view);
  const [target = haunted] = crowd.ghost.favourite(ghost.targets(live.view), haunted) ?? [];
  return target === null || target === haunted ? null : { type: 'crowdHaunt', target };
}

/** Gives each player the points that their device has won as a viewer, however they came to sit. */
export async function carryPoints(table: Table, { roster }: Crowd): Promise<void> {
  for (const { key } of table.state.record.players) {
    const viewer = roster.find(key);
    const points = viewer ? roster.pointsOf(viewer) : 0;
    if (points <= (table.state.record.evening.carried[key] ?? 0)) continue;
    await table.hearAudience({ type: 'carryPoints', key, points, evening: roster.evening });
  }
}
