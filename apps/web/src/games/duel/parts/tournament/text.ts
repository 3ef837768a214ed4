import { at, type Seat, seatsWhere } from '@standoff/rules';
import {
  finalOf,
  hasLocked,
  hauntOf,
  isGhost,
  placeOf,
  roundLimit,
  scoreOf,
  seatsOf,
  type TieResult,
  type TournamentView,
} from '@standoff/rules/duel';
import type { Cast } from '../../../../ui/cast.ts';
import { t } from '../../t.ts';
import * as single from '../../text.ts';
import {
  type Bout,
  boutsOf,
  boutToWatch,
  isHeat,
  liveBouts,
  type Spook,
  spookIn,
} from './bouts.ts';
import { castIn } from './cast.ts';

const stages = ['final', 'semi', 'quarter', 'opening'] as const;
const MOST_NAMED = 3;
const LIMIT_WARNING_ROUNDS = 3;

function stageKey({ ties }: TournamentView, stage: number): (typeof stages)[number] {
  return at(stages, finalOf(ties).stage - stage);
}

export function stageName(view: TournamentView, stage: number): string {
  if (view.league && isHeat(view, stage))
    return t('league.heat', { heat: stage + 1, heats: view.league.heats });
  return t(`knockout.stages.${stageKey(view, stage)}`);
}

export function progress(view: TournamentView): string {
  const limit = roundLimit(view);
  if (view.phase === 'pairing' || limit === null) return stageName(view, view.stage);
  return t('knockout.progress', { round: view.round, limit });
}

export function headline(view: TournamentView, cast: Cast): string {
  if (view.phase === 'pairing') return pairings(view, cast);
  const bouts = liveBouts(view);
  if (view.phase === 'choose') return limitWarning(view) ?? waiting(bouts, cast);
  const [only] = bouts;
  if (only && bouts.length === 1) return boutHeadline(view, only, cast);

  const settled = bouts.filter(({ result }) => result);
  if (settled.length === 1) return boutHeadline(view, at(settled, 0), cast);
  const through = settled.flatMap(({ result }) => result?.winner ?? []);
  if (through.length > MOST_NAMED && view.league)
    return t('league.manyWin', { total: through.length });
  if (through.length > 0) {
    const names = cast.names(through);
    return t(isHeat(view, view.stage) ? 'league.win' : 'knockout.through', { names });
  }
  const [spook] = bouts.flatMap((bout) => spookIn(bout) ?? []);
  if (spook) return spookText(spook, cast);
  const hitters = bouts.flatMap(({ seats, duel }) =>
    seats.filter((_, side) => duel.plays?.[side]?.hit),
  );
  if (hitters.length === 0) return t('knockout.noHits');
  return t('knockout.hitsFor', { count: hitters.length, names: cast.names(hitters) });
}

function pairings(view: TournamentView, cast: Cast): string {
  const ties = view.ties.filter(({ stage }) => stage === view.stage);
  const due = ties.filter(({ result }) => !result).map(seatsOf);
  const stage = stageName(view, view.stage);
  if (due.length > 1) return t('knockout.pairs', { stage, count: due.length });
  const [first, second] = [at(at(due, 0), 0), at(at(due, 0), 1)];
  return t('knockout.pair', { stage, first: cast.name(first), second: cast.name(second) });
}

function waiting(bouts: readonly Bout[], cast: Cast): string {
  const slow = bouts.flatMap(({ seats, duel }) =>
    seatsWhere(duel.locked, (locked) => !locked).map((side) => at(seats, side)),
  );
  const fewLeft = slow.length <= MOST_NAMED && slow.length < 2 * bouts.length;
  return fewLeft ? t('headline.waitingFor', { name: cast.names(slow) }) : t('headline.choose');
}

function limitWarning(view: TournamentView): string | null {
  const limit = roundLimit(view);
  if (limit === null || limit - view.round >= LIMIT_WARNING_ROUNDS) return null;
  return t(view.league ? 'league.limitNears' : 'knockout.limitNears', {
    count: limit - view.round + 1,
  });
}

/** What the round has brought to one duel. */
function boutHeadline(view: TournamentView, bout: Bout, cast: Cast): string {
  const { result, seats, duel } = bout;
  const round = single.headline(duel, castIn(bout, cast));
  if (!result || result.by === 'bye') {
    const spook = spookIn(bout);
    return spook ? `${round} ${spookText(spook, cast)}` : round;
  }
  if (result.by === 'target' && isHeat(view, bout.stage)) return round;
  const loser = at(seats, 1 - seats.indexOf(result.winner));
  const names = { winner: cast.name(result.winner), loser: cast.name(loser) };
  const ending = t(`knockout.settled.${result.by}`, names);
  return result.by === 'target' ? `${round} ${ending}` : ending;
}

function spookText(spook: Spook, cast: Cast): string {
  const [name, count] = [cast.name(spook.seat), spook.ghosts.length];
  const players = spook.ghosts.filter((ghost) => ghost !== 'crowd');
  if (players.length < count)
    return t(count === 1 ? 'ghosts.spookedByCrowd' : 'ghosts.spookedWithCrowd', { name });
  return count === 1
    ? t('ghosts.spookedByOne', { name, ghost: cast.names(players) })
    : t('ghosts.spookedByMany', { name, total: count });
}

/** For a duellist, where a single duel's prompt would not do. */
export function duellistPrompt(
  view: TournamentView,
  bout: Bout,
  seat: Seat,
  cast: Cast,
): string | null {
  if (view.phase === 'reveal') return boutHeadline(view, bout, cast);
  if (bout.duel.locked.every(Boolean)) return t('knockout.otherDuels');
  return hasLocked(view, seat) ? null : limitWarning(view);
}

/** For a seat that is not in a duel: how they stand, and what there is to see. */
export function onlookerPrompt(view: TournamentView, seat: Seat, cast: Cast): string {
  const tie = at(view.ties, placeOf(view.ties, seat));
  const rival = seatsOf(tie).find((other) => other !== seat);
  const bout = boutToWatch(view, seat);
  if (bout && view.phase === 'reveal') return boutHeadline(view, bout, cast);
  if (isGhost(view, seat)) return ghostPrompt(view, seat, cast);
  if (view.league && tie.result) return leaguePrompt(view, tie.stage, tie.result, seat);
  if (tie.result) return t('knockout.youAreOut', { name: cast.name(tie.result.winner) });
  if (tie.stage === view.stage && rival !== undefined) {
    return t('knockout.youFace', { stage: stageName(view, tie.stage), name: cast.name(rival) });
  }
  const hasFought = boutsOf(view).some(({ seats }) => seats.includes(seat));
  const standing = t(hasFought ? 'knockout.youAreThrough' : 'knockout.youHaveBye');
  if (rival !== undefined) return `${standing} ${t('knockout.nextUp', { name: cast.name(rival) })}`;
  return `${standing} ${t('knockout.studyThem')}`;
}

function ghostPrompt(view: TournamentView, seat: Seat, cast: Cast): string {
  const target = hauntOf(view, seat);
  return target === null ? t('ghosts.choose') : t('ghosts.haunting', { name: cast.name(target) });
}

/** Given a seat's last stage, and how it went. */
function leaguePrompt(
  view: TournamentView,
  stage: number,
  { winner, by }: TieResult,
  seat: Seat,
): string {
  if (stage < view.stage) return t(view.haunts ? 'league.youWillHaunt' : 'league.youAreOut');
  if (by === 'bye') return t('league.youHaveBye');
  if (winner === seat) return t('league.youWon');
  return t(isHeat(view, stage) ? 'league.youLost' : 'league.youAreOut');
}

export function verdict(view: TournamentView, cast: Cast): string {
  const { seats, duel, result } = at(boutsOf(view).toReversed(), 0);
  const side = Number(result?.winner === seats[1]);
  const isOnHits = result?.by === 'target' || (view.league && result?.by === 'hits');
  return t(isOnHits ? 'knockout.verdict' : 'knockout.verdictDrawn', {
    winner: cast.name(at(seats, side)),
    loser: cast.name(at(seats, 1 - side)),
    hits: at(duel.duellists, side).hits,
    rivalHits: at(duel.duellists, 1 - side).hits,
  });
}

export function score(view: TournamentView, seat: Seat): { rank: number; text: string } {
  const rank = scoreOf(view, seat);
  if (finalOf(view.ties).result?.winner === seat) return { rank, text: t('knockout.champion') };
  const { stage } = at(view.ties, placeOf(view.ties, seat));
  return {
    rank,
    text: isHeat(view, stage) ? t('league.wins', { count: rank }) : stageName(view, stage),
  };
}
