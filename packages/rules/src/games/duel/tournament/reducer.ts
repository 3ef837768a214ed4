import {
  type Actor,
  after,
  at,
  beat,
  type Context,
  type Deadline,
  enter,
  hauntedByCrowd,
  isRefusal,
  type Outcome,
  type Refusal,
  refuse,
  type Seat,
  type Step,
  type Tempo,
  toAll,
  update,
  waitFor,
} from '../../../engine/index.ts';
import { bothLocked, lock } from '../phases/choose.ts';
import { revealMs } from '../phases/reveal.ts';
import { isFinished } from '../queries.ts';
import * as single from '../reducer.ts';
import type { TableSettings } from '../settings.ts';
import type { DuelState } from '../types.ts';
import { drawBracket, finalOf, placeIn, recordResult, seatsOf, stagesWon } from './bracket.ts';
import { orderDealer, tossDealer } from './deals.ts';
import { frighten, haunt, releaseGhosts } from './ghosts.ts';
import { drawLeague, pairStage, rowOf, startLeague } from './league.ts';
import { isQuickDraw, roundLimit, stageRules } from './stages.ts';
import type {
  Tie,
  Tournament,
  TournamentEvent,
  TournamentState,
  TournamentView,
  WinReason,
} from './types.ts';

const PAIRING_MS = 6_000;

export function start(seats: number, table: TableSettings, context: Context): Step<Tournament> {
  const { order } = context.deal(orderDealer(seats));
  const league = table.format === 'league' ? startLeague(order) : null;
  const state: TournamentState = {
    settings: { target: table.target, overcharge: table.overcharge },
    seats,
    turn: 0,
    since: context.now,
    phase: { name: 'pairing' },
    stage: 0,
    round: 1,
    ties: league ? drawLeague(league) : drawBracket(order),
    ...(league && { league }),
    ...(table.ghosts && { haunts: order.map(() => null) }),
  };
  return announcePairs(state);
}

export function act(
  state: TournamentState,
  seat: Actor,
  action: Tournament['action'],
  context: Context,
): Step<Tournament> | Refusal<Tournament['refusal']> {
  if (seat === 'narrator') return refuse('playersOnly');
  if (action.type === 'haunt') {
    const haunted = haunt(state, seat, action.target);
    if (isRefusal(haunted)) return haunted;
    return { state: haunted, events: toAll({ type: 'haunted', seat, target: action.target }) };
  }
  if (state.phase.name !== 'choose') return refuse('notNow');
  const place = placeIn(state.ties, state.stage, seat);
  const tie = state.ties[place];
  if (!tie || !isLive(tie)) return refuse('notDuelling');
  const side = tie.seats.indexOf(seat);
  const duel = lock(tie.duel, side, action.move);
  if (isRefusal(duel)) return duel;

  const draw = isQuickDraw(state) && { quickest: tie.quickest ?? side };
  const locked = { ...state, ties: state.ties.with(place, { ...tie, duel, ...draw }) };
  const events = toAll({ type: 'locked', seat });
  const allLocked = locked.ties.every((each) => !isLive(each) || bothLocked(each.duel));
  return allLocked ? after(events, reveal(locked, context)) : { state: locked, events };
}

export function deadlines(state: TournamentState, tempo: Tempo): Deadline<null>[] {
  const { chooseMs, settledMs } = stageRules(state);
  switch (state.phase.name) {
    case 'pairing':
      return [{ timer: null, ...beat(PAIRING_MS, state.since, tempo) }];
    case 'choose':
      return [{ timer: null, ...waitFor(chooseMs, state.since, tempo) }];
    case 'reveal': {
      const lengths = state.ties
        .filter(isLive)
        .map(({ duel, result }) => (result ? settledMs : revealMs(duel)));
      return [{ timer: null, ...beat(Math.max(...lengths), state.since, tempo) }];
    }
    case 'over':
      return [];
  }
}

export function expire(state: TournamentState, context: Context): Step<Tournament> {
  if (state.phase.name === 'pairing') return beginStage(state, context);
  return state.phase.name === 'choose' ? reveal(state, context) : afterReveal(state, context);
}

export function outcome({ phase, ties }: TournamentState): Outcome | null {
  const { result } = finalOf(ties);
  return phase.name === 'over' && result ? { winners: [result.winner] } : null;
}

export function scoreOf({ ties, league }: TournamentState | TournamentView, seat: Seat): number {
  return league ? rowOf(ties, league, seat).score : stagesWon(ties, seat);
}

function isLive(tie: Tie): tie is Tie & { readonly duel: DuelState } {
  return tie.duel !== null && tie.duel.phase.name !== 'over';
}

function isDue(tie: Tie, { stage }: TournamentState): boolean {
  return tie.stage === stage && tie.result === null;
}

function announcePairs(state: TournamentState): Step<Tournament> {
  const pairs = state.ties.filter((tie) => isDue(tie, state)).map(seatsOf);
  const own = state.league && { settings: stageRules(state).settings };
  return { state, events: toAll({ type: 'paired', pairs, ...own }) };
}

function beginStage(state: TournamentState, context: Context): Step<Tournament> {
  const duel = single.start(stageRules(state).settings, context).state;
  const ties = state.ties.map((tie) => (isDue(tie, state) ? { ...tie, duel } : tie));
  return { state: enter({ ...state, ties }, { name: 'choose' }, context), events: [] };
}

/** Reveals the round in all the stage's duels at once. */
function reveal(state: TournamentState, context: Context): Step<Tournament> {
  let ties = state.ties.map((tie) => {
    if (!isLive(tie)) return tie;
    const played = { ...tie, duel: single.expire(tie.duel, context).state };
    return state.haunts ? frighten(played, state.haunts, hauntedByCrowd(state)) : played;
  });
  const exchanges = ties
    .filter(isLive)
    .map((tie) => ({ seats: seatsOf(tie), plays: tie.duel.plays ?? [] }));
  const events: TournamentEvent[] = [{ type: 'volley', exchanges }];
  const timeIsUp = state.round === roundLimit(state);
  for (const [place, tie] of ties.entries()) {
    if (!isLive(tie) || !(timeIsUp || isFinished(tie.duel))) continue;
    const { side, by } = judge(tie.duel, tie.quickest, context);
    const winner = at(seatsOf(tie), side);
    const result = { winner, by };
    // A league pairs a stage only when the one before is over.
    ties = state.league ? update(ties, place, { result }) : recordResult(ties, place, result);
    events.push({ type: 'settled', winner, loser: at(seatsOf(tie), 1 - side), by });
  }
  return {
    state: enter(releaseGhosts({ ...state, ties }), { name: 'reveal' }, context),
    events: toAll(...events),
  };
}

/** Someone must win: whoever has more hits, else more energy, else the quicker draw, else a toss. */
function judge(
  { duellists, settings }: DuelState,
  quickest: number | undefined,
  context: Context,
): { side: number; by: WinReason } {
  for (const measure of ['hits', 'energy'] as const) {
    const lead = at(duellists, 1)[measure] - at(duellists, 0)[measure];
    if (lead === 0) continue;
    const side = Number(lead > 0);
    return { side, by: at(duellists, side).hits >= settings.target ? 'target' : measure };
  }
  if (quickest !== undefined) return { side: quickest, by: 'speed' };
  return { side: context.deal(tossDealer).toss, by: 'toss' };
}

function afterReveal(state: TournamentState, context: Context): Step<Tournament> {
  const ties = state.ties.map((tie) => {
    if (!isLive(tie)) return tie;
    if (tie.result) return { ...tie, duel: enter(tie.duel, { name: 'over' }, context) };
    return { ...tie, duel: single.expire(tie.duel, context).state };
  });
  if (ties.some(isLive)) {
    const next = { ...state, ties, round: state.round + 1 };
    return { state: enter(next, { name: 'choose' }, context), events: [] };
  }
  if (finalOf(ties).result) {
    return { state: enter({ ...state, ties }, { name: 'over' }, context), events: [] };
  }
  const stage = state.stage + 1;
  const paired = state.league ? pairStage(ties, state.league, stage) : ties;
  const next = { ...state, ties: paired, stage, round: 1 };
  return announcePairs(enter(next, { name: 'pairing' }, context));
}
