import * as z from 'zod';
import type { GameTypes, Phased, Seat } from '../../engine/index.ts';

export const duelSettings = z.strictObject({
  target: z.literal([1, 3, 5]).default(3),
  overcharge: z.enum(['automatic', 'optional']).default('automatic'),
});
export type DuelSettings = z.output<typeof duelSettings>;

export const moves = ['charge', 'guard', 'blast', 'overcharge'] as const;
export type Move = (typeof moves)[number];

export const duelAction = z.strictObject({ type: z.literal('lock'), move: z.enum(moves) });
export type DuelAction = z.output<typeof duelAction>;

export type DuelRefusal = 'alreadyLocked' | 'needsEnergy' | 'needsThreeEnergy' | 'automatic';

export interface Duellist {
  readonly energy: number;
  readonly hits: number;
}

/** What one duellist did in a round. A blast that overcharged by itself counts as `overcharge`. */
export interface Play {
  readonly move: Move;
  readonly hit: boolean;
  /** They never locked, and so guarded. */
  readonly late: boolean;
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

export interface Duel extends GameTypes {
  readonly settings: DuelSettings;
  readonly state: DuelState;
  readonly action: DuelAction;
  readonly event: DuelEvent;
  readonly refusal: DuelRefusal;
  readonly timer: null;
  readonly publicView: DuelView;
  readonly privateView: DuelSecrets;
}
