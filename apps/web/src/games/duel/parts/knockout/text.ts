import { at, type Seat, seatsWhere } from '@standoff/rules';
import {
  finalOf,
  type KnockoutView,
  placeOf,
  roundLimit,
  seatsOf,
  stagesWon,
} from '@standoff/rules/duel';
import type { Cast } from '../../../../ui/cast.ts';
import { t } from '../../t.ts';
import * as single from '../../text.ts';
import { type Bout, boutsOf, boutToWatch, liveBouts } from './bouts.ts';
import { castIn } from './cast.ts';

const stages = ['final', 'semi', 'quarter', 'opening'] as const;
const MOST_NAMED = 3;
const LIMIT_WARNING_ROUNDS = 3;

function stageKey({ ties }: KnockoutView, stage: number): (typeof stages)[number] {
  return at(stages, finalOf(ties).stage - stage);
}

export function stageName(view: KnockoutView, stage: number): string {
  return t(`knockout.stages.${stageKey(view, stage)}`);
}

export function progress(view: KnockoutView): string {
  const limit = roundLimit(view);
  if (view.phase === 'pairing' || limit === null) return stageName(view, view.stage);
  return t('knockout.progress', { round: view.round, limit });
}

export function headline(view: KnockoutView, cast: Cast): string {
  if (view.phase === 'pairing') return pairings(view, cast);
  const bouts = liveBouts(view);
  if (view.phase === 'choose') return limitWarning(view) ?? waiting(bouts, cast);
  const [only] = bouts;
  if (only && bouts.length === 1) return boutHeadline(only, cast);

  const settled = bouts.filter(({ result }) => result);
  if (settled.length === 1) return boutHeadline(at(settled, 0), cast);
  const through = settled.flatMap(({ result }) => result?.winner ?? []);
  if (through.length > 0) return t('knockout.through', { names: cast.names(through) });
  const hitters = bouts.flatMap(({ seats, duel }) =>
    seats.filter((_, side) => duel.plays?.[side]?.hit),
  );
  if (hitters.length === 0) return t('knockout.noHits');
  return t('knockout.hitsFor', { count: hitters.length, names: cast.names(hitters) });
}

function pairings(view: KnockoutView, cast: Cast): string {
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

function limitWarning(view: KnockoutView): string | null {
  const limit = roundLimit(view);
  if (limit === null || limit - view.round >= LIMIT_WARNING_ROUNDS) return null;
  return t('knockout.limitNears', { count: limit - view.round + 1 });
}

/** What the round has brought to one duel. */
function boutHeadline(bout: Bout, cast: Cast): string {
  const { result, seats, duel } = bout;
  const round = single.headline(duel, castIn(bout, cast));
  if (!result || result.by === 'bye') return round;
  const loser = at(seats, 1 - seats.indexOf(result.winner));
  const names = { winner: cast.name(result.winner), loser: cast.name(loser) };
  const ending = t(`knockout.settled.${result.by}`, names);
  return result.by === 'target' ? `${round} ${ending}` : ending;
}

/** For a duellist, where a single duel's prompt would not do. */
export function duellistPrompt(
  view: KnockoutView,
  bout: Bout,
  seat: Seat,
  cast: Cast,
): string | null {
  if (view.phase === 'reveal') return boutHeadline(bout, cast);
  if (bout.duel.locked.every(Boolean)) return t('knockout.otherDuels');
  return view.locked[seat] ? null : limitWarning(view);
}

/** For a seat that is not in a duel: how they stand, and what there is to see. */
export function onlookerPrompt(view: KnockoutView, seat: Seat, cast: Cast): string {
  const tie = at(view.ties, placeOf(view.ties, seat));
  const rival = seatsOf(tie).find((other) => other !== seat);
  const bout = boutToWatch(view, seat);
  if (bout && view.phase === 'reveal') return boutHeadline(bout, cast);
  if (tie.result) return t('knockout.youAreOut', { name: cast.name(tie.result.winner) });
  if (tie.stage === view.stage && rival !== undefined) {
    return t('knockout.youFace', { stage: stageName(view, tie.stage), name: cast.name(rival) });
  }
  const hasFought = boutsOf(view).some(({ seats }) => seats.includes(seat));
  const standing = t(hasFought ? 'knockout.youAreThrough' : 'knockout.youHaveBye');
  if (rival !== undefined) return `${standing} ${t('knockout.nextUp', { name: cast.name(rival) })}`;
  return `${standing} ${t('knockout.studyThem')}`;
}

export function verdict(view: KnockoutView, cast: Cast): string {
  const { seats, duel, result } = at(boutsOf(view).toReversed(), 0);
  const side = Number(result?.winner === seats[1]);
  return t(result?.by === 'target' ? 'knockout.verdict' : 'knockout.verdictDrawn', {
    winner: cast.name(at(seats, side)),
    loser: cast.name(at(seats, 1 - side)),
    hits: at(duel.duellists, side).hits,
    rivalHits: at(duel.duellists, 1 - side).hits,
  });
}

export function score(view: KnockoutView, seat: Seat): { rank: number; text: string } {
  const rank = stagesWon(view.ties, seat);
  const isChampion = rank > finalOf(view.ties).stage;
  return { rank, text: isChampion ? t('knockout.champion') : stageName(view, rank) };
}
