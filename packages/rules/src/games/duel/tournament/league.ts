import { allSeats, at, range, type Seat, sum } from '../../../engine/index.ts';
import { emptyTies, finalOf, seatsOf } from './bracket.ts';
import type { League, Tie } from './types.ts';

/** The round after which a heat or a semi-final is stopped. */
export const HEAT_ROUNDS = 6;
const FEWEST_HEATS = 3;
const SEMI_FINALISTS = 4;

type Ties = readonly Tie<{ readonly round: number }>[];

/** A player's record in a league. */
export interface LeagueRow {
  readonly seat: Seat;
  /** For each heat that is settled, the round in which they won it, or null if they lost. */
  readonly heats: readonly (number | null)[];
  /** A point for each heat won. Each stage reached after the heats is worth more than them all. */
  readonly score: number;
}

/** Enough heats to leave at most two players unbeaten. */
export function startLeague(order: readonly Seat[]): League {
  return { order, heats: Math.max(FEWEST_HEATS, Math.ceil(Math.log2(order.length)) - 1) };
}

/** How many go on from the heats. Four players or fewer have no semi-finals. */
export function qualifiers({ order }: League): number {
  return order.length > SEMI_FINALISTS ? SEMI_FINALISTS : 2;
}

/** Every tie of the league, with the first heat's filled in. */
export function drawLeague(league: League): Tie[] {
  const heats = range(1, league.heats).map(() => Math.ceil(league.order.length / 2));
  const lastStages = qualifiers(league) === SEMI_FINALISTS ? [2, 1] : [1];
  return pairStage(emptyTies([...heats, ...lastStages]), league, 0);
}

/** Fills in a stage's ties, from the results of those before it. */
export function pairStage(ties: readonly Tie[], league: League, stage: number): Tie[] {
  const pairs = pairsFor(ties, league, stage);
  const first = ties.findIndex((tie) => tie.stage === stage);
  return ties.map((tie, place) => {
    if (tie.stage !== stage) return tie;
    const pair = at(pairs, place - first);
    if (pair.length === 2) return { ...tie, seats: pair };
    return { ...tie, seats: [at(pair, 0), null], result: { winner: at(pair, 0), by: 'bye' } };
  });
}

function pairsFor(ties: Ties, league: League, stage: number): Seat[][] {
  const ranked = standings(ties, league).map(({ seat }) => seat);
  if (stage === finalOf(ties).stage) {
    const semis = ties.filter((tie) => tie.stage === league.heats);
    const through = semis.flatMap(({ result }) => result?.winner ?? []);
    return [through.length > 0 ? ranked.filter((s) => through.includes(s)) : ranked.slice(0, 2)];
  }
  if (stage === league.heats) {
    // The leader meets the lowest of the four that they can.
    return pairUp([at(ranked, 0), ...ranked.slice(1, SEMI_FINALISTS).toReversed()], ties);
  }
  if (ranked.length % 2 === 0) return pairUp(ranked, ties);
  const rested = ties.flatMap(({ result }) => (result?.by === 'bye' ? result.winner : []));
  const bye = at(ranked.filter((seat) => !rested.includes(seat)).toReversed(), 0);
  return [
    ...pairUp(
      ranked.filter((seat) => seat !== bye),
      ties,
    ),
    [bye],
  ];
}

/** Pairs each with the next in line that they have not met, or with the next if that cannot be done. */
function pairUp(line: readonly Seat[], ties: Ties): Seat[][] {
  return (
    pairStrangers(line, ties) ??
    allSeats(line.length / 2).map((pair) => line.slice(2 * pair, 2 * pair + 2))
  );
}

/** Each player has met only a few others, so the search goes back only among the last few pairs. */
function pairStrangers([first, ...rest]: readonly Seat[], ties: Ties): Seat[][] | null {
  if (first === undefined) return [];
  const met = ties.filter(({ seats }) => seats.includes(first)).flatMap(seatsOf);
  for (const rival of rest.filter((seat) => !met.includes(seat))) {
    const others = pairStrangers(
      rest.filter((seat) => seat !== rival),
      ties,
    );
    if (others) return [[first, rival], ...others];
  }
  return null;
}

/** The best first: by score, then by heats won, then by the fewest rounds taken to win them, then by lot. */
export function standings(ties: Ties, league: League): LeagueRow[] {
  const wins = ({ heats }: LeagueRow): number[] => heats.filter((round) => round !== null);
  return league.order
    .map((seat) => rowOf(ties, league, seat))
    .toSorted(
      (a, b) => b.score - a.score || wins(b).length - wins(a).length || sum(wins(a)) - sum(wins(b)),
    );
}

export function rowOf(ties: Ties, league: League, seat: Seat): LeagueRow {
  const mine = ties.filter(({ seats }) => seats.includes(seat));
  const heats = mine.flatMap(({ stage, duel, result }) => {
    if (!result || stage >= league.heats) return [];
    if (duel) return [result.winner === seat ? duel.round : null];
    // A bye counts as the slowest of wins, once its heat has begun.
    return ties.some((tie) => tie.stage === stage && tie.duel) ? [HEAT_ROUNDS] : [];
  });
  const furthest = mine.findLast(({ stage }) => stage >= league.heats);
  const score = furthest
    ? furthest.stage + 1 + Number(furthest.result?.winner === seat)
    : heats.filter((round) => round !== null).length;
  return { seat, heats, score };
}
