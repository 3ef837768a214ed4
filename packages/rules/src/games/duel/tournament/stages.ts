import { CHOOSE_MS } from '../reducer.ts';
import type { DuelSettings } from '../settings.ts';
import { finalOf } from './bracket.ts';
import { HEAT_ROUNDS } from './league.ts';
import type { Tie, TournamentState } from './types.ts';

const ROUNDS_A_HIT = 10;
const KNOCKED_OUT_MS = 4_500;

/** A state or a view. */
type Schedule = Pick<TournamentState, 'settings' | 'stage' | 'league'> & {
  readonly ties: readonly Tie<unknown>[];
};

/** All that differs between the formats while a stage is played. */
interface StageRules {
  readonly settings: DuelSettings;
  /** The round after which a duel is stopped, so that one pair cannot keep the rest waiting. */
  readonly roundLimit: number | null;
  readonly chooseMs: number;
  /** How long a round stays on show if it settles a duel. */
  readonly settledMs: number;
}

export function stageRules(schedule: Schedule, stage = schedule.stage): StageRules {
  const { settings, league, ties } = schedule;
  const isFinal = stage === finalOf(ties).stage;
  const usual = {
    settings,
    roundLimit: settings.target * ROUNDS_A_HIT,
    chooseMs: CHOOSE_MS,
    settledMs: KNOCKED_OUT_MS,
  };
  if (!league) return isFinal ? { ...usual, roundLimit: null } : usual;
  // With no energy on either side, the first round would hold no decision.
  const loaded = { ...settings, startingEnergy: 1 };
  if (isFinal) return { ...usual, settings: loaded };
  return {
    settings: { ...loaded, target: 1 },
    roundLimit: HEAT_ROUNDS,
    chooseMs: 10_000,
    settledMs: 3_200,
  };
}

/** In a league's last round, a duel that ends all level goes to whoever locked first. */
export function isQuickDraw(schedule: Schedule & { readonly round: number }): boolean {
  return schedule.league !== undefined && schedule.round === roundLimit(schedule);
}

/** The present stage's. A knockout's final has none. */
export function roundLimit(schedule: Schedule): number | null {
  return stageRules(schedule).roundLimit;
}
