import { FINALE_MULTIPLIER, fitsEveryone, PARTY_POINTS, type Standing } from '@standoff/protocol';
import { type Seat, sum } from '@standoff/rules';
import { isSameName } from '../names.ts';
import type { TableRecord } from '../record.ts';
import { type LiveMatch, type State, seatOf } from '../state.ts';
import { candidatesOf, minutesOf } from './ballot.ts';

/** The lesson, the curtain call and the vote, which match time leaves out. */
const MINUTES_BETWEEN_MATCHES = 1;
/** The finale comes once there is time for less than this many more games. */
const GAMES_LEFT_AT_FINALE = 1.5;
/** With fewer before it, the finale's double points would be all that counts. */
const LEAST_BEFORE_FINALE = 2;

/** One row for each player, the leader first. Someone who left and came back keeps their points. */
export function standingsOf({ party, players }: TableRecord): Standing[] {
  const rows = party?.standings ?? [];
  const leavers = rows.filter((row) => !players.some(({ id }) => id === row.player));
  return players
    .map(({ id, name }) => {
      const { points = 0, gained = 0 } =
        rows.find((row) => row.player === id) ??
        leavers.find((row) => isSameName(row.name, name)) ??
        {};
      return { player: id, points, gained };
    })
    .toSorted((a, b) => b.points - a.points || b.gained - a.gained);
}

/** Counts a finished match into the party, and works out whether the next one is the finale. */
export function withPartyResult(state: State): TableRecord {
  const { record, live } = state;
  const { party } = record;
  if (!party || party.isOver || !live || !record.match) return record;
  const before = standingsOf(record);
  const rows = record.players.map((player) => {
    const seat = seatOf(record, player);
    const gained =
      seat === null ? 0 : pointsOf(live, seat) * (party.isFinale ? FINALE_MULTIPLIER : 1);
    const points = gained + (before.find((row) => row.player === player.id)?.points ?? 0);
    return { player: player.id, name: player.name, points, gained };
  });
  const leavers = party.standings
    .filter(
      (row) =>
        !rows.some(({ player, name }) => player === row.player || isSameName(name, row.name)),
    )
    .map((row) => ({ ...row, gained: 0 }));

  // A quick match counts as a usual one, so that a party has about as many games as it promised.
  const taken = Math.max(
    minutesOf(record.game, record.match.header),
    live.match.now / 60_000 + MINUTES_BETWEEN_MATCHES,
  );
  const minutesLeft = party.minutesLeft - taken;
  const offered = candidatesOf(state).filter(fitsEveryone);
  const usual =
    offered.length > 0 ? sum(offered.map(({ minutes }) => minutes)) / offered.length : taken;
  const played = [...party.played, record.game];
  const isTimeShort =
    played.length >= LEAST_BEFORE_FINALE && minutesLeft < GAMES_LEFT_AT_FINALE * usual;
  return {
    ...record,
    party: {
      ...party,
      minutesLeft,
      played,
      standings: [...rows, ...leavers],
      isFinale: party.isFinale || isTimeShort,
      isOver: party.isFinale,
    },
  };
}

/** Second place goes to the best of the rest, if they did better than anyone. */
function pointsOf({ match, winners }: LiveMatch, seat: Seat): number {
  if (winners?.includes(seat)) return PARTY_POINTS.win;
  const scores = match.game.scores(match.state);
  const rest = scores.filter((_, each) => !winners?.includes(each));
  const best = Math.max(...rest);
  return scores[seat] === best && best > Math.min(...rest) ? PARTY_POINTS.second : 0;
}
