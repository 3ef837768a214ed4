import { allSeats, type Entry, NEVER, type Input as Step, type Tempo } from '@standoff/rules';
import type { Limits } from '../../limits.ts';
import type { HeldTap, Input } from '../change.ts';
import { botRemarkOf } from '../match/bots.ts';
import { standInTempo } from '../match/pacing.ts';
import type { Player } from '../record.ts';
import {
  isConnected,
  isPresent,
  isUncounted,
  type LiveMatch,
  matchTime,
  playerIn,
  runningMatch,
  type State,
} from '../state.ts';
import { nextInMatch } from './fair-order.ts';

interface Due {
  /** On the server's clock. */
  readonly at: number;
  readonly what: Input | 'heldTap' | 'expiry';
}

/** The next thing that will happen to a table unless someone acts first. */
export function nextDue(
  state: State,
  heldTaps: readonly HeldTap[],
  limits: Limits,
  now: number,
): Due {
  const { talk, pacing, host } = state;
  const dues: Due[] = [
    { at: Math.min(pacing.resumeAt, host.changesAt), what: { type: 'timePassed' } },
    ...matchDues(state, heldTaps, limits, now),
    ...storeDues(state, now),
    { at: talk.reactions ? talk.nextBatchAt : NEVER, what: { type: 'sendReactions' } },
    { at: expiryOf(state, limits), what: 'expiry' },
  ];
  return dues.reduce((first, due) => (due.at < first.at ? due : first));
}

function matchDues(state: State, heldTaps: readonly HeldTap[], limits: Limits, now: number): Due[] {
  const live = runningMatch(state);
  if (!live) return heldTaps.length > 0 ? [{ at: now, what: 'heldTap' }] : [];
  const time = matchTime(state, now);
  const origin = now - time;
  const due = (at: number, entry: Entry): Due => ({ at, what: { type: 'entry', entry } });

  const next = nextInMatch(state, live, heldTaps, limits);
  const nextAt = origin + next.safeAt;
  const dues = [
    'entry' in next ? due(nextAt, next.entry) : { at: nextAt, what: 'heldTap' as const },
  ];
  const remark = (live.bots ?? live.heats) && botRemarkOf(state.record, live, limits);
  if (remark) dues.push(due(origin + remark.at, remark));
  const step = next.at > time && (tempoChange(state, live) ?? moveForAbsent(state, live));
  if (step) dues.push(due(now, { ...step, at: time }));
  return dues;
}

/** The match follows the table's tempo, or the stand-in's while the host is away. */
function tempoChange({ record, host }: State, { match }: LiveMatch): Step | null {
  const tempo: Tempo = host.status === 'here' ? record.tempo : standInTempo(record.tempo);
  const isInForce = tempo.pace === match.tempo.pace && tempo.narrator === match.tempo.narrator;
  return isInForce ? null : { type: 'tempo', tempo };
}

/** A host who plays on while every phone sleeps wants the table to keep its usual time. */
function moveForAbsent(state: State, { match, view }: LiveMatch): Step | null {
  if (!match.game.moveForAbsent || state.pacing.playsOnEmpty) return null;
  const absent = allSeats(match.header.seats).filter((seat) => {
    const player = playerIn(state.record, seat);
    return !player || !isPresent(state, player);
  });
  const move = absent.length > 0 && match.game.moveForAbsent(view, absent);
  return move ? { type: 'act', actor: move.seat, action: move.action } : null;
}

/** Each of these writes the record, so while the store is failing they wait for the next try. */
function storeDues(state: State, now: number): Due[] {
  if (state.retryAt !== NEVER) return [{ at: state.retryAt, what: { type: 'retryStore' } }];
  if (isUncounted(state)) return [{ at: now, what: { type: 'countMatch' } }];
  const claims = state.record.players.filter(isClaimed).flatMap((player): Due[] => {
    const { id, movesAt } = player;
    if (movesAt !== null) return [{ at: movesAt, what: { type: 'moveSeat', player: id } }];
    if (!nobodyCanAnswer(state, player)) return [];
    return [{ at: now, what: { type: 'approveClaim', player: id } }];
  });
  return [
    ...claims,
    { at: state.controlsPassAt, what: { type: 'passControls' } },
    { at: state.partyTimer.at, what: { type: 'movePartyOn' } },
  ];
}

function isClaimed({ claimant, movesAt }: Player): boolean {
  return claimant !== null || movesAt !== null;
}

/** At an open table the claimant could sit, take the controls and approve the claim anyway. */
function nobodyCanAnswer(state: State, { claimant }: Player): boolean {
  const { locked, approval, players } = state.record;
  if (claimant === null || locked || approval || state.host.status === 'here') return false;
  return isConnected(state, claimant) && !players.some(({ key }) => isConnected(state, key));
}

function expiryOf({ record, usedAt, emptySince }: State, limits: Limits): number {
  const emptyFor = record.players.length > 0 ? limits.emptyTableMs : limits.unusedTableMs;
  return Math.min(usedAt + limits.idleTableMs, emptySince + emptyFor);
}
