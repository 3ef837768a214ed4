import { MAX_PAST_MATCHES, type TallyRow } from '@standoff/protocol';
import { type Seat, saveMatch } from '@standoff/rules';
import { type Decision, refuse, save } from '../change.ts';
import type { EveningRecord, MatchRecord, TableRecord } from '../record.ts';
import { type LiveMatch, playerIn, predictorOf, type State, seatOf } from '../state.ts';
import { emptyRow, withRows } from './tally.ts';

/** Of the watchers with no name, those with the most points are remembered. */
const MAX_CROWD = 250;

/** Saves a finished match's replay, and then counts it into the evening. */
export function countMatch(state: State, now: number): Decision {
  const { record, live } = state;
  if (!record.match || !live) return refuse('noMatch');
  const replay = saveMatch({
    game: live.match.game,
    header: record.match.header,
    log: live.log.filter((line) => line.type !== 'predict'),
    seats: record.match.seats.map(({ name, look }, seat) => ({
      name,
      look,
      head: record.heads[look],
      bot: live.lineup[seat] ?? null,
    })),
    proof: record.match.proof,
    endedAt: now,
    earlier: record.evening.matches.filter(({ game }) => game === record.game).length,
    theme: record.theme,
    played: live.match,
  });
  const counted = save(state, withResult(record, record.match, live));
  const write = { type: 'replay', id: record.match.replay, text: JSON.stringify(replay) } as const;
  return { ...counted, writes: [write, ...(counted.writes ?? [])] };
}

function withResult(record: TableRecord, match: MatchRecord, live: LiveMatch): TableRecord {
  const { evening, players } = record;
  const finished = record.finished + 1;
  const played = match.seats.flatMap((_, seat) => resultOf(record, live, seat) ?? []);
  const predicted = players.flatMap((player) => {
    const by = predictorOf({ record, live }, player.key, player);
    const foresight = live.predictions.forecasts.get(by)?.points;
    return foresight ? [{ ...emptyRow(player), foresight }] : [];
  });
  const past = {
    number: (evening.matches.at(-1)?.number ?? 0) + 1,
    game: record.game,
    winners: played.filter(({ wins }) => wins > 0).map(({ player }) => player),
    replay: match.replay,
  };
  const counted = {
    ...record,
    finished,
    match: { ...match, counted: true },
    players: players.map((player) =>
      seatOf(record, player) === null ? player : { ...player, waitingSince: finished },
    ),
    evening: {
      ...evening,
      closed: false,
      matches: [...evening.matches, past].slice(-MAX_PAST_MATCHES),
      crowd: withCrowdPoints(record, live),
    },
  };
  return withRows(counted, [...played, ...predicted]);
}

/** A seat's result goes to whoever holds it, or else to whoever left it. */
function resultOf(record: TableRecord, live: LiveMatch, seat: Seat): TallyRow | null {
  const held = record.match?.seats[seat];
  const holder = playerIn(record, seat);
  const owner = holder ? { id: holder.id, isBot: holder.bot !== null } : held?.leaver;
  if (!held || !owner) return null;
  const deeds: Partial<Record<keyof TallyRow['deeds'], number>> = {};
  for (const { kind } of live.deeds.filter((deed) => deed.seat === seat)) {
    deeds[kind] = (deeds[kind] ?? 0) + 1;
  }
  const wins = Number(live.winners?.includes(seat));
  const { name, look } = held;
  return { player: owner.id, name, look, isBot: owner.isBot, played: 1, wins, foresight: 0, deeds };
}

function withCrowdPoints(
  { evening, players }: TableRecord,
  live: LiveMatch,
): EveningRecord['crowd'] {
  const points = new Map(Object.entries(evening.crowd));
  for (const [by, forecast] of live.predictions.forecasts) {
    const isNameless = typeof by === 'string' && !players.some(({ key }) => key === by);
    if (isNameless && forecast.points > 0) points.set(by, (points.get(by) ?? 0) + forecast.points);
  }
  return Object.fromEntries([...points].sort(([, a], [, b]) => b - a).slice(0, MAX_CROWD));
}
