import type { TallyRow } from '@standoff/protocol';
import { deedKinds } from '@standoff/rules';
import { isSameName } from '../names.ts';
import type { EveningRecord, Player, TableRecord } from '../record.ts';

/** Rows of people who have left make way, the earliest first. */
const ROWS_A_PLACE = 3;

export const NEW_EVENING: EveningRecord = {
  closed: false,
  tally: [],
  matches: [],
  crowd: {},
  carried: {},
  spoken: [],
};

export function emptyRow({ id, name, look, bot }: Player): TallyRow {
  const isBot = bot !== null;
  return { player: id, name, look, isBot, played: 0, wins: 0, foresight: 0, deeds: {} };
}

/**
 * Adds rows to the tally, and keeps it to one row a name. A player's row follows their name, and
 * takes in that of anyone who left under it.
 */
export function withRows(record: TableRecord, added: readonly TallyRow[] = []): TableRecord {
  const { players, evening } = record;
  const rows = new Map<number, TallyRow>();
  const newIds = new Map<number, number>();
  for (const row of [...evening.tally, ...added]) {
    const candidates = [...players.map(emptyRow), ...rows.values()];
    const owner =
      candidates.find(({ player }) => player === row.player) ??
      candidates.find(({ isBot, name }) => isBot === row.isBot && isSameName(name, row.name));
    const id = owner?.player ?? row.player;
    rows.set(id, owner ? sum(rows.get(id) ?? owner, row) : row);
    newIds.set(row.player, id);
  }

  const leavers = [...rows.keys()].filter((id) => !players.some((player) => player.id === id));
  for (const id of leavers.slice(0, Math.max(0, rows.size - ROWS_A_PLACE * record.places)))
    rows.delete(id);
  const matches = evening.matches.map((past) => ({
    ...past,
    winners: past.winners.map((id) => newIds.get(id) ?? id),
  }));
  return { ...record, evening: { ...evening, tally: [...rows.values()], matches } };
}

/** Gives a new player the points that their device won while it had no name. */
export function withPointsOf(record: TableRecord, player: Player): TableRecord {
  const { [player.key]: foresight, ...crowd } = record.evening.crowd;
  const rows = foresight ? [{ ...emptyRow(player), foresight }] : [];
  return withRows({ ...record, evening: { ...record.evening, crowd } }, rows);
}

function sum(a: TallyRow, b: TallyRow): TallyRow {
  const counts = deedKinds.map((kind) => [kind, (a.deeds[kind] ?? 0) + (b.deeds[kind] ?? 0)]);
  return {
    ...a,
    played: a.played + b.played,
    wins: a.wins + b.wins,
    foresight: a.foresight + b.foresight,
    deeds: Object.fromEntries(counts.filter(([, count]) => count !== 0)),
  };
}
