import type { GameTypes, Phased, Seat } from '../../../engine/index.ts';
import type { DuelSettings, TableSettings } from '../settings.ts';
import type { DuelAction, DuelRefusal, DuelSecrets, DuelState, DuelView, Round } from '../types.ts';

/** Why a tie's winner won. The last three decide a duel in which nobody reached the target. */
export type WinReason = 'bye' | 'target' | 'hits' | 'energy' | 'toss';

export interface TieResult {
  readonly winner: Seat;
  readonly by: WinReason;
}

/** A pairing in the bracket, as in a cup tie. Its duel calls the two seats sides 0 and 1. */
export interface Tie<DuelData = DuelState> {
  /** From 0. The last stage is the final. */
  readonly stage: number;
  /** Null where a winner has yet to come through, and opposite a bye. */
  readonly seats: readonly (Seat | null)[];
  /** Null until its stage begins, and for a bye. */
  readonly duel: DuelData | null;
  /** Known from the reveal of its last round. */
  readonly result: TieResult | null;
}

/** In `pairing` the bracket is on show before a stage. The rest are those of all its duels. */
export type KnockoutPhase = 'pairing' | 'choose' | 'reveal' | 'over';

export interface KnockoutState extends Phased<{ readonly name: KnockoutPhase }> {
  readonly settings: DuelSettings;
  readonly seats: number;
  readonly stage: number;
  /** The round that this stage's duels are in. */
  readonly round: number;
  /** Stage by stage, so that the final is the last. */
  readonly ties: readonly Tie[];
}

export interface KnockoutView {
  readonly settings: DuelSettings;
  readonly phase: KnockoutPhase;
  readonly stage: number;
  readonly round: number;
  /** By seat. It is kept out of the ties, so that a lock resends none of them. */
  readonly locked: readonly boolean[];
  readonly ties: readonly Tie<DuelSummary>[];
}

/** What `duelIn` needs of a tie to make a single duel's view of it. */
export type DuelSummary = Omit<DuelView, 'settings' | 'locked'>;

/** One duel's part in a round. The plays are in the order of the seats. */
export interface Exchange {
  readonly seats: readonly Seat[];
  readonly plays: Round;
}

export type KnockoutEvent =
  | { readonly type: 'paired'; readonly pairs: readonly (readonly Seat[])[] }
  | { readonly type: 'locked'; readonly seat: Seat }
  | { readonly type: 'volley'; readonly exchanges: readonly Exchange[] }
  | ({ readonly type: 'settled'; readonly loser: Seat } & TieResult);

export interface Knockout extends GameTypes {
  readonly settings: TableSettings;
  readonly state: KnockoutState;
  readonly action: DuelAction;
  readonly event: KnockoutEvent;
  readonly refusal: DuelRefusal | 'notDuelling';
  readonly timer: null;
  readonly publicView: KnockoutView;
  readonly privateView: DuelSecrets;
}
