import type { Candidate, PlayerView, TableView } from '@standoff/protocol';
import type { GameId, SeatRange } from '@standoff/rules';
import type { DeviceView } from '../../connection/inbox.ts';
import { fieldsOf, gameIdOf, gameIds, seatRange } from '../../games/facts.ts';
import { gameWord } from '../../games/text.ts';
import { t as common } from '../../locales/common.ts';
import { t } from '../../locales/lobby.ts';

/** A game as the lobby shows it to this group. */
export interface Offer {
  readonly game: GameId;
  readonly seats: SeatRange;
  readonly length: string;
  readonly voters: readonly PlayerView[];
  /** The votes that it gets as the audience's favourite. */
  readonly crowdVotes: number;
  /** How many more players or bots it needs. */
  readonly missing: number;
  /** Why it does not fit the group, or null if it does. */
  readonly misfit: string | null;
  /** How many heats it would begin with, or null if it needs none. */
  readonly heats: number | null;
  /** Start would play it. */
  readonly isNext: boolean;
}

type Fit = Pick<Candidate, 'missing' | 'benched' | 'heats'>;
type Lobby = Pick<DeviceView, 'table' | 'options' | 'ballot' | 'party'>;

/** The games that fit come first. A party offers no others. */
export function offersAt(lobby: Lobby): Offer[] {
  const offers = gameIds.map((game) => offerOf(game, lobby));
  const fitting = offers.filter(({ misfit }) => misfit === null);
  return lobby.party ? fitting : [...fitting, ...offers.filter(({ misfit }) => misfit !== null)];
}

export function nextOffer(lobby: Lobby): Offer {
  return offerOf(gameIdOf(lobby.table), lobby);
}

/** A table that is not voting has no ballot, and then the fit is worked out here. */
function offerOf(game: GameId, { table, options, ballot }: Lobby): Offer {
  const isNext = game === table.game;
  const candidate = ballot.find((each) => each.game === game);
  const usual = seatRange(game, isNext ? table.settings : {});
  // Only the server knows the settings of the other games, and it may say that they seat more.
  const seatsAll = candidate?.benched === 0 && candidate.heats === undefined;
  const seatsMore = !isNext && seatsAll && headCount(table) > usual.max;
  const seats = options.preset === 'party' || seatsMore ? partySeats(game) : usual;
  const fit = candidate ?? fitOf(seats, table, options.heats);
  return {
    game,
    seats,
    isNext,
    length: candidate
      ? t('vote.minutes', { minutes: candidate.minutes })
      : gameWord(game, 'length'),
    voters: table.players.filter(({ id }) => candidate?.voters.includes(id)),
    crowdVotes: candidate?.crowdVotes ?? 0,
    missing: fit.missing,
    heats: fit.heats ?? null,
    misfit: misfitText(fit),
  };
}

function fitOf({ min, max }: SeatRange, table: TableView, allowsHeats: boolean): Fit {
  const willing = headCount(table);
  // Bots and absent players give up their seats before there are heats.
  const people = table.players.filter(
    ({ sittingOut, present, bot }) => !sittingOut && present && bot === null,
  );
  if (allowsHeats && people.length > max) {
    return { missing: 0, benched: 0, heats: Math.ceil(willing / max) };
  }
  return { missing: Math.max(0, min - willing), benched: Math.max(0, willing - max) };
}

export function heatsText({ heats }: Offer): string | null {
  return heats === null ? null : t('heats.count', { number: heats });
}

function misfitText({ missing, benched }: Fit): string | null {
  if (missing > 0) return common('lobby.needsMore', { count: missing });
  return benched > 0 ? common('lobby.needsFewer', { count: benched }) : null;
}

export function headCount({ players }: TableView): number {
  return players.filter(({ sittingOut }) => !sittingOut).length;
}

/** The party preset picks whichever setting seats the group, such as Duel's knockout. */
export function partySeats(game: GameId): SeatRange {
  const ranges = fieldsOf(game).flatMap(({ name, values }) =>
    values.map((value) => seatRange(game, { [name]: value })),
  );
  return {
    min: Math.min(...ranges.map(({ min }) => min)),
    max: Math.max(...ranges.map(({ max }) => max)),
  };
}
