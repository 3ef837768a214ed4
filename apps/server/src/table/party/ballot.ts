import { type Candidate, fitsEveryone } from '@standoff/protocol';
import { at, gameIds, minutesInHeats, planHeats } from '@standoff/rules';
import { gameOf } from '../match/live-match.ts';
import { heatsFor } from '../match/rotation.ts';
import { settingsOf } from '../match/setup.ts';
import type { MatchRecord, TableRecord } from '../record.ts';
import { isPresent, type State } from '../state.ts';

/** For a game that does not say how long it takes. */
const USUAL_MINUTES = 5;

export function minutesOf(
  id: string,
  { seats, settings, heats }: Pick<MatchRecord['header'], 'seats' | 'settings' | 'heats'>,
): number {
  const game = gameOf(id);
  const minutes = (count: number): number => game.party?.minutes(count) ?? USUAL_MINUTES;
  return heats ? minutesInHeats(planHeats(game, settings, heats), minutes) : minutes(seats);
}

/** Every game, with its votes and how well it fits. Bots and absent players give up their seats. */
export function candidatesOf(state: State): Candidate[] {
  const { record } = state;
  const willing = record.players.filter(({ sittingOut }) => !sittingOut);
  const people = willing.filter((player) => player.bot === null && isPresent(state, player));
  const favourite = record.audience?.game;
  return gameIds.map((game) => {
    const settings = settingsOf(record, game);
    const { min, max } = gameOf(game).seats(settings);
    const heats = heatsFor(state, game) ?? undefined;
    const seats = Math.min(max, Math.max(min, willing.length));
    return {
      game,
      ...(favourite?.choice === game && { crowdVotes: favourite.votes }),
      voters: record.players.filter(({ vote }) => vote === game).map(({ id }) => id),
      missing: Math.max(0, min - willing.length),
      benched: heats ? 0 : Math.max(0, people.length - max),
      ...(heats && { heats: at(planHeats(gameOf(game), settings, heats).rounds, 0) }),
      minutes: minutesOf(game, { seats, settings, heats }),
    };
  });
}

export function hasPartyToCome({ party }: TableRecord): boolean {
  return party?.isOver === false;
}

/**
 * The game with the most votes. A tie goes to the one already chosen. A party takes only games that
 * fit, and breaks a tie by which it has gone longest without.
 */
export function leadingGame(state: State): string | undefined {
  const { record } = state;
  const played = hasPartyToCome(record) ? record.party?.played : undefined;
  const staleness = (game: string): number => played?.lastIndexOf(game) ?? 0;
  return candidatesOf(state)
    .filter((candidate) => !played || fitsEveryone(candidate))
    .toSorted(
      (a, b) =>
        votesFor(b) - votesFor(a) ||
        staleness(a.game) - staleness(b.game) ||
        Number(b.game === record.game) - Number(a.game === record.game),
    )[0]?.game;
}

function votesFor({ voters, crowdVotes = 0 }: Candidate): number {
  return voters.length + crowdVotes;
}

export function withoutVotes(record: TableRecord): TableRecord {
  const { audience } = record;
  return {
    ...record,
    players: record.players.map((player) => ({ ...player, vote: null })),
    audience: audience && { ...audience, ballot: audience.ballot + 1, game: null },
  };
}
