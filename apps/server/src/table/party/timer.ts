// What a party is waiting for, and for how long. None of it is stored, so a restart begins a wait again.
import type { PartyStage } from '@standoff/protocol';
import { NEVER, waitFor } from '@standoff/rules';
import { isLearning, standInTempo } from '../match/pacing.ts';
import type { TableRecord } from '../record.ts';
import { isConnected, NO_PARTY_TIMER, type PartyTimer, type State, seatOf } from '../state.ts';
import { leadingGame } from './ballot.ts';
import { lastWordsVoteOf } from './last-words.ts';

export const VOTE_MS = 25_000;
/** However quick the vote, there is time to read the standings. */
export const LEAST_VOTE_MS = 8_000;
/** Time to change one's mind, once everyone has voted. */
export const AFTER_VOTE_MS = 3_000;
export const CURTAIN_MS = 12_000;
export const LESSON_MS = 45_000;
/** How long the others may be kept waiting, once one player has read the lesson. */
export const AFTER_FIRST_READER_MS = 20_000;
/** How long a party waits for every phone after a restart. */
export const REJOIN_MS = 45_000;

interface Wait {
  readonly step: NonNullable<PartyTimer['step']>;
  readonly mostMs: number;
  /** Given once there is reason to hurry: how much longer it lasts, and its least length in all. */
  readonly hurry?: { readonly inMs: number; readonly leastMs: number } | false;
}

export function stageOf({ party, match, evening }: TableRecord): PartyStage {
  if (match) return 'match';
  if (!party?.isOver) return 'vote';
  return evening.closed ? 'awards' : 'lastWords';
}

export function partyTimerOf(state: State, now: number): PartyTimer {
  const wait = waitOf(state);
  if (!wait) return NO_PARTY_TIMER;
  const { step, mostMs, hurry } = wait;
  const timer =
    state.partyTimer.step === step ? state.partyTimer : { step, since: now, at: now + mostMs };
  const soonest = hurry ? Math.max(now + hurry.inMs, timer.since + hurry.leastMs) : NEVER;
  return { ...timer, at: Math.min(timer.at, soonest) };
}

function waitOf(state: State): Wait | null {
  const { record, pacing } = state;
  const here = record.players.filter(({ key }) => isConnected(state, key));
  if (!record.party || record.party.isPaused || here.length === 0) return null;
  const paced = (ms: number): number => waitFor(ms, 0, standInTempo(record.tempo)).at;
  const vote = (step: Wait['step'], allHaveVoted: boolean): Wait => ({
    step,
    mostMs: paced(VOTE_MS),
    hurry: allHaveVoted && { inMs: AFTER_VOTE_MS, leastMs: paced(LEAST_VOTE_MS) },
  });

  const stage = stageOf(record);
  if (stage === 'awards') return null;
  if (stage === 'lastWords') {
    return vote(
      stage,
      here.every((player) => lastWordsVoteOf(record, player) !== null),
    );
  }
  if (stage === 'vote') {
    return leadingGame(state)
      ? vote(
          stage,
          here.every((player) => player.vote !== null),
        )
      : null;
  }
  if (record.match?.counted) return { step: 'curtain', mostMs: paced(CURTAIN_MS) };
  const pause = 'reason' in pacing.clock && pacing.clock.reason;
  if (pause === 'restart') return { step: 'restart', mostMs: REJOIN_MS };
  if (pause !== 'lesson') return null;
  const isReady = here.some(
    (player) => seatOf(record, player) !== null && !isLearning(state, player),
  );
  return {
    step: 'lesson',
    mostMs: LESSON_MS,
    hurry: isReady && { inMs: AFTER_FIRST_READER_MS, leastMs: 0 },
  };
}
