// Whether a match's clock runs, and at what tempo, follows from who is here.
import type { PauseReason } from '@standoff/protocol';
import { NEVER, type Tempo } from '@standoff/rules';
import type { Player } from '../record.ts';
import {
  type HostPresence,
  isConnected,
  matchTime,
  type Pacing,
  roleOf,
  type State,
  type StoredState,
  seatOf,
  unfinishedMatch,
} from '../state.ts';

/** Time to look up from the phone once the last player is back. */
export const RESUME_AFTER_RESTART_MS = 3_000;
/** Long enough to reload a page. */
export const STAND_IN_AFTER_MS = 5_000;
export const HOSTLESS_AFTER_MS = 30_000;

export function runningPacing(origin: number): Pacing {
  return { clock: { origin }, heldFor: null, resumeAt: NEVER, playsOnEmpty: false };
}

export function restartedPacing(pausedAt: number): Pacing {
  return { ...runningPacing(0), clock: { pausedAt, reason: 'restart' }, heldFor: 'restart' };
}

/** A tempo that waits for no host. */
export function standInTempo({ pace }: Tempo): Tempo {
  return { narrator: 'automatic', pace: pace === 'untimed' ? 'relaxed' : pace };
}

/** Whether this player has yet to read the lesson of a match in which nothing has happened. */
export function isLearning({ record, live }: StoredState, player: Player): boolean {
  return live?.hasBegun === false && record.match?.learners.includes(player.id) === true;
}

/** Works out again all that depends on who is connected, and for how long. */
export function withPresence(state: State, now: number): State {
  const { record, clients } = state;
  const hostIsHere = clients.some(({ connection }) => roleOf(record, connection.keys).host);
  return {
    ...state,
    host: hostPresence(state, hostIsHere, now),
    pacing: unfinishedMatch(state)
      ? pacingOf(state, hostIsHere, now)
      : { ...state.pacing, resumeAt: NEVER },
    emptySince: clients.length === 0 ? Math.min(state.emptySince, now) : NEVER,
  };
}

function hostPresence({ record, host }: State, isHere: boolean, now: number): HostPresence {
  const awaySince = isHere ? NEVER : Math.min(host.awaySince, now);
  const canReturn = record.hostKey !== null || record.players.some((player) => player.host);
  const missedAt = awaySince + STAND_IN_AFTER_MS;
  const goneAt = awaySince + HOSTLESS_AFTER_MS;
  if (!canReturn || now >= goneAt) return { status: 'gone', awaySince, changesAt: NEVER };
  if (now >= missedAt) return { status: 'missed', awaySince, changesAt: goneAt };
  return { status: 'here', awaySince, changesAt: missedAt };
}

function pacingOf(state: State, hostIsHere: boolean, now: number): Pacing {
  const { record, pacing } = state;
  const seated = record.players.filter(
    (each) => each.bot === null && seatOf(record, each) !== null,
  );
  const here = seated.filter(({ key }) => isConnected(state, key));
  // With nobody in a seat but bots, the match plays out for whoever is watching.
  const isEmpty = (seated.length > 0 ? here : state.clients).length === 0;
  const playsOnEmpty = pacing.playsOnEmpty && isEmpty && hostIsHere;

  const allAreBack = pacing.heldFor === 'restart' && here.length === seated.length;
  const resumeAt = allAreBack ? Math.min(pacing.resumeAt, now + RESUME_AFTER_RESTART_MS) : NEVER;
  const heldFor = now >= resumeAt ? null : pacing.heldFor;
  const time = matchTime(state, now);

  function pauseReason(): PauseReason | null {
    if (state.retryAt !== NEVER) return 'storage';
    if (record.match?.pausedByHost || heldFor === 'fault') return 'host';
    if (heldFor === 'restart') return 'restart';
    // Once the clock has run, a learner who turns up late stops nobody.
    if (time === 0 && here.some((player) => isLearning(state, player))) return 'lesson';
    return isEmpty && !playsOnEmpty ? 'empty' : null;
  }

  const reason = pauseReason();
  const clock = reason ? { pausedAt: time, reason } : { origin: now - time };
  return { clock, heldFor, resumeAt: heldFor ? resumeAt : NEVER, playsOnEmpty };
}
