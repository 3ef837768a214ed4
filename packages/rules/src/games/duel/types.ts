import * as z from 'zod';
import type { GameTypes, Phased, Seat } from '../../engine/index.ts';
import type { DuelSettings, TableSettings } from './settings.ts';

export const MAX_ENERGY = 5;
export const OVERCHARGE_COST = 3;

export const QUIET_ROUNDS_TO_DRAW = 20;

export const moves = ['charge', 'guard', 'blast', 'overcharge'] as const;
export type Move = (typeof moves)[number];

export const duelAction = z.strictObject({ type: z.literal('lock'), move: z.enum(moves) });
export type DuelAction = z.output<typeof duelAction>;

export type DuelRefusal = 'alreadyLocked' | 'needsEnergy' | 'needsThreeEnergy' | 'automatic';

export interface Duellist {
  readonly energy: number;
  readonly hits: number;
}

/** What one duellist did in a round. A flag that would be false is left out. */
export interface Play {
  /** A blast that overcharged by itself counts as `overcharge`. */
  readonly move: Move;
  readonly hit?: true;
  /** They never locked, and so guarded. */
  readonly late?: true;
  /** Ghosts made them drop one energy, after the moves. */
  readonly spooked?: true;
}

/** A revealed round: one play a seat. */
export type Round = readonly Play[];

export type DuelPhase =
  | { readonly name: 'choose'; readonly locks: readonly (Move | null)[] }
  | { readonly name: 'reveal' }
  | { readonly name: 'over' };

export interface DuelState extends Phased<DuelPhase> {
  readonly settings: DuelSettings;
  readonly round: number;
  readonly duellists: readonly Duellist[];
  /** The last round to be revealed. */
  readonly plays: readonly Play[] | null;
  /** Rounds in a row in which both guarded. */
  readonly quietRounds: number;
  readonly history: readonly Round[];
}

export type DuelEvent =
  | { readonly type: 'locked'; readonly seat: Seat }
  | { readonly type: 'revealed'; readonly plays: readonly Play[] };

export interface DuelView {
  readonly settings: DuelSettings;
  readonly phase: DuelPhase['name'];
  readonly round: number;
  readonly duellists: readonly Duellist[];
  readonly locked: readonly boolean[];
  readonly plays: readonly Play[] | null;
  readonly quietRounds: number;
  /** Every round, for the coach. Empty until the match is over, so that no move resends it. */
  readonly history: readonly Round[];
}

export interface DuelSecrets {
  readonly move: Move | null;
}

/** One duel, between seats 0 and 1. */
export interface Duel extends GameTypes {
  readonly settings: TableSettings;
  readonly state: DuelState;
  readonly action: DuelAction;
  readonly event: DuelEvent;
  readonly refusal: DuelRefusal;
  readonly timer: null;
  readonly publicView: DuelView;
  readonly privateView: DuelSecrets;
}
