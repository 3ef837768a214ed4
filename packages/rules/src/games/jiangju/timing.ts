import { beat, type Deadline, narratedBeat, type Tempo, waitFor } from '../../engine/index.ts';
import { isInPlay } from './figures.ts';
import type { Jiangju, JiangjuPhase, JiangjuState } from './types.ts';

const QUIET_MS = 45_000;
const QUIET_ALONE_MS = 15_000;

type Timing = readonly [kind: typeof beat, ms: number];

const timings: Record<Exclude<JiangjuPhase['name'], 'standoff' | 'over'>, Timing> = {
  consent: [narratedBeat, 25_000],
  look: [beat, 7_000],
  scene: [narratedBeat, 12_000],
  flashback: [waitFor, 30_000],
  draw: [waitFor, 20_000],
  drawn: [beat, 2_000],
  answers: [waitFor, 6_000],
  lastGun: [waitFor, 6_000],
  dark: [waitFor, 10_000],
  breath: [beat, 3_000],
  bang: [narratedBeat, 4_500],
  roles: [narratedBeat, 6_000],
  score: [beat, 2_400],
  doves: [narratedBeat, 6_000],
  ending: [narratedBeat, 6_000],
  flowers: [narratedBeat, 8_000],
};

const countTiming: Timing = [beat, 1_000];

export function deadlines(state: JiangjuState, tempo: Tempo): Deadline<Jiangju['timer']>[] {
  const { phase } = state;
  if (phase.name === 'over') return [];
  if (phase.name !== 'standoff') {
    const [kind, ms] = phase.name === 'breath' && phase.dark ? countTiming : timings[phase.name];
    return [{ timer: 'phase', ...kind(ms, state.since, tempo) }];
  }
  const quietMs = state.players.filter(isInPlay).length === 1 ? QUIET_ALONE_MS : QUIET_MS;
  const sirens = { timer: 'phase', ...waitFor(quietMs, state.quietSince, tempo) } as const;
  if (!phase.cooldown) return [sirens];
  return [sirens, { kind: 'rule', at: phase.cooldown.until, timer: 'cooldown' }];
}
