import {
  at,
  type Context,
  type Deadline,
  fixedTime,
  NEVER,
  type Seat,
  type Tempo,
  waitFor,
} from '../../../engine/index.ts';
import { inWarehouse } from '../queries.ts';
import type { Heist, Talking, TalkPhase } from '../types.ts';
import { isGhost } from './ghosts.ts';

const SCRIPTED_FUSE_MS = 4_000;
const LONGEST_TALK_MS = 90_000;
const CALM_AFTER_AIM_MS = 5_000;
const GHOSTS_CHOOSE_MS = 5_000;
const PAUSE_WHEN_SETTLED_MS = 1_200;

export function drawTiming(context: Context): TalkPhase['cue'] {
  const random = context.random();
  return {
    fuseMs: context.scripted ? SCRIPTED_FUSE_MS : random.int(2_000, 5_000),
    momentMs: random.int(35_000, 75_000),
    warns: random.fraction() < 0.8,
  };
}

export function talkDeadlines(state: Talking, tempo: Tempo): Deadline<Heist['timer']>[] {
  const { phase: talk, since } = state;
  const { fuseMs, warns } = talk.cue;
  if (talk.warnedAt !== null) {
    return [{ timer: 'phase', secret: true, ...fixedTime(fuseMs, talk.warnedAt) }];
  }
  if (tempo.narrator === 'human')
    return [{ kind: 'wait', at: NEVER, timer: 'phase', secret: true }];
  const moment = automaticMoment(talk, since, tempo);
  const timer = warns ? 'warn' : 'phase';
  return [
    { kind: 'wait', at: moment + (warns ? fuseMs : 0), timer: 'phase', secret: true },
    { kind: 'wait', at: moment, timer, secret: true },
    // Not a wait, so that added time does not hold up a table that has finished talking.
    { timer, secret: true, ...fixedTime(pauseWhenSettled(state), talk.settledAt ?? NEVER) },
  ];
}

/** Whether the automatic narrator would still wait for this ghost. */
export function isChoosing({ robbers, since }: Talking, ghost: Seat, now: number): boolean {
  return at(robbers, ghost).haunting === null && now < since + GHOSTS_CHOOSE_MS;
}

/** A talk that is over at once, as a lone robber's is, still leaves a ghost time for one tap. */
function pauseWhenSettled(state: Talking): number {
  const isGhostChoosing =
    inWarehouse(state.robbers).length > 0 &&
    state.robbers.some(({ haunting }, seat) => isGhost(state, seat) && haunting === null);
  const left = state.since + GHOSTS_CHOOSE_MS - (state.phase.settledAt ?? NEVER);
  return Math.max(PAUSE_WHEN_SETTLED_MS, isGhostChoosing ? left : 0);
}

/**
 * When the automatic narrator ends the talk: at its planned time, but not soon after an aim
 * changes.
 */
function automaticMoment(talk: TalkPhase, since: number, tempo: Tempo): number {
  const planned = waitFor(talk.cue.momentMs, since, tempo).at;
  const latest = waitFor(LONGEST_TALK_MS, since, tempo).at - (talk.cue.warns ? talk.cue.fuseMs : 0);
  const calm = talk.aimChangedAt + CALM_AFTER_AIM_MS;
  return Math.min(Math.max(planned, calm), latest);
}
