import { MAX_PAST_MATCHES, MAX_PLAYERS, type TallyRow } from '@standoff/protocol';
import type { Deed, Seat } from '@standoff/rules';
import { isSameName } from './names.ts';
import type { Play } from './play.ts';
import {
  type EveningRecord,
  type MatchRecord,
  type Player,
  type Predictor,
  seatOf,
  type TableRecord,
} from './record.ts';

/** Rows of people who have left make way, the earliest first. */
const MAX_ROWS = 3 * MAX_PLAYERS;
/** Of the watchers with no name, those with the most points are remembered. */
const MAX_CROWD = 250;

export const NEW_EVENING: EveningRecord = { closed: false, tally: [], matches: [], crowd: {} };

/** Counts a finished match into the evening, once. */
export function withResult(record: TableRecord, match: MatchRecord, play: Play): TableRecord {
  const { evening, players } = record;
  const finished = record.finished + 1;
  const winners = (play.winners ?? []).flatMap((seat) => match.seats[seat]?.player ?? []);
  const number = (evening.matches.at(-1)?.number ?? 0) + 1;
  const past = { number, game: record.game, winners, replay: match.replay };

  let { tally } = evening;
  for (const player of players) {
    const seat = seatOf(record, player);
    const foresight = play.book.forecasts.get(player.id)?.points ?? 0;
    if (seat === null && foresight === 0) continue;
    const before = tally.find((row) => row.player === player.id) ?? newRow(player);
    tally = withRow(tally, {
      ...before,
      played: before.played + Number(seat !== null),
      wins: before.wins + Number(winners.includes(player.id)),
      foresight: before.foresight + foresight,
      deeds: withDeedsOf(seat, play.deeds, before.deeds),
    });
  }

  return {
    ...record,
    finished,
    match: { ...match, counted: true },
    players: players.map((player) =>
      seatOf(record, player) === null ? player : { ...player, waitingSince: finished },
    ),
    evening: {
      closed: false,
      tally: withoutEarliestLeavers(tally, players),
      matches: [...evening.matches, past].slice(-MAX_PAST_MATCHES),
      crowd: withCrowdPoints(evening.crowd, play),
    },
  };
}

/** What earlier matches brought someone for their predictions. */
export function foresightOf({ tally, crowd }: EveningRecord, by: Predictor): number {
  const points =
    typeof by === 'string' ? crowd[by] : tally.find(({ player }) => player === by)?.foresight;
  return points ?? 0;
}

/** Keeps a player's row under their name, or gives them the one that a leaver of that name had. */
export function withRowOf(record: TableRecord, { id, name, look, bot }: Player): TableRecord {
  const { evening, players } = record;
  const row =
    evening.tally.find(({ player }) => player === id) ??
    evening.tally.find(
      (each) =>
        hasLeft(each, players) && each.isBot === (bot !== null) && isSameName(each.name, name),
    );
  if (!row) return record;
  const tally = evening.tally.with(evening.tally.indexOf(row), { ...row, player: id, name, look });
  const matches = evening.matches.map((past) => ({
    ...past,
    winners: past.winners.map((winner) => (winner === row.player ? id : winner)),
  }));
  return { ...record, evening: { ...evening, tally, matches } };
}

function newRow({ id, name, look, bot }: Player): TallyRow {
  const isBot = bot !== null;
  return { player: id, name, look, isBot, played: 0, wins: 0, foresight: 0, deeds: {} };
}

function withRow(tally: readonly TallyRow[], row: TallyRow): TallyRow[] {
  const index = tally.findIndex(({ player }) => player === row.player);
  return index < 0 ? [...tally, row] : tally.with(index, row);
}

function withDeedsOf(
  seat: Seat | null,
  deeds: readonly Deed[],
  before: TallyRow['deeds'],
): TallyRow['deeds'] {
  const counts = { ...before };
  for (const deed of deeds)
    if (deed.seat === seat) counts[deed.kind] = (counts[deed.kind] ?? 0) + 1;
  return counts;
}

function hasLeft(row: TallyRow, players: readonly Player[]): boolean {
  return !players.some(({ id }) => id === row.player);
}

function withoutEarliestLeavers(
  tally: readonly TallyRow[],
  players: readonly Player[],
): TallyRow[] {
  const surplus = Math.max(0, tally.length - MAX_ROWS);
  const dropped = tally.filter((row) => hasLeft(row, players)).slice(0, surplus);
  return tally.filter((row) => !dropped.includes(row));
}

function withCrowdPoints(crowd: EveningRecord['crowd'], { book }: Play): EveningRecord['crowd'] {
  const points = new Map(Object.entries(crowd));
  for (const [by, forecast] of book.forecasts) {
    if (typeof by !== 'string' || forecast.points === 0) continue;
    points.set(by, (points.get(by) ?? 0) + forecast.points);
  }
  return Object.fromEntries([...points].sort(([, a], [, b]) => b - a).slice(0, MAX_CROWD));
}
