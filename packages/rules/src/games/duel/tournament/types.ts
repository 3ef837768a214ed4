import * as z from 'zod';
import type {
  CrowdHaunted,
  CrowdHaunting,
  GameTypes,
  Phased,
  Seat,
} from '../../../engine/index.ts';
import type { DuelSettings, TableSettings } from '../settings.ts';
import type { DuelAction, DuelRefusal, DuelSecrets, DuelState, DuelView, Round } from '../types.ts';

export const hauntAction = z.strictObject({ type: z.literal('haunt'), target: z.int().min(0) });
export type HauntAction = z.output<typeof hauntAction>;

/** By seat, whom each ghost is haunting. */
export type Haunts = readonly (Seat | null)[];

export interface League {
  /** Every seat, by lot. It pairs the first heat, and ranks those who are level on all else. */
  readonly order: readonly Seat[];
  /** How many stages everyone plays in. */
  readonly heats: number;
}

/** Why a tie's winner won. The last four decide a duel in which nobody reached the target. */
export type WinReason = 'bye' | 'target' | 'hits' | 'energy' | 'speed' | 'toss';

export interface TieResult {
  readonly winner: Seat;
  readonly by: WinReason;
}

/** A pairing, as in a cup tie. Its duel calls the two seats sides 0 and 1. */
export interface Tie<DuelData = DuelState> {
  /** From 0. The last stage is the final. */
  readonly stage: number;
  /** Null where a winner has yet to come through, and opposite a bye. */
  readonly seats: readonly (Seat | null)[];
  /** Null until its stage begins, and for a bye. */
  readonly duel: DuelData | null;
  /** Known from the reveal of its last round. */
  readonly result: TieResult | null;
  /** The side that locked first in a quick draw. It is left out of views. */
  readonly quickest?: number;
  /** By side, since each was last spooked. Left out until a ghost has given one. */
  readonly frights?: readonly number[];
  /** The ghosts who last spooked either side. */
  readonly spookedBy?: readonly Seat[];
  /** Whether the crowd's ghost was with them. Left out until it has been. */
  readonly spookedByCrowd?: boolean;
}

/** In `pairing` the bracket or the standings are on show before a stage. The rest are those of all its duels. */
export type TournamentPhase = 'pairing' | 'choose' | 'reveal' | 'over';

export interface TournamentState extends Phased<{ readonly name: TournamentPhase }>, CrowdHaunting {
  readonly settings: DuelSettings;
  readonly seats: number;
  readonly stage: number;
  /** The round that this stage's duels are in. */
  readonly round: number;
  /** Stage by stage, so that the final is the last. */
  readonly ties: readonly Tie[];
  /** Left out in a knockout. */
  readonly league?: League;
  /** Left out without `ghosts`. */
  readonly haunts?: Haunts;
}

export interface TournamentView extends Pick<TournamentState, 'league' | 'haunts' | 'crowdHaunts'> {
  readonly settings: DuelSettings;
  readonly phase: TournamentPhase;
  readonly stage: number;
  readonly round: number;
  /** By seat. It is kept out of the ties, so that a lock resends none of them. */
  readonly locked: readonly boolean[];
  /** Above 16 seats, `locked` and `haunts` are empty and these hold them. Read with `hasLocked` and `hauntOf`. */
  readonly lockedRows?: readonly (readonly boolean[])[];
  readonly hauntRows?: readonly Haunts[];
  readonly ties: readonly Tie<DuelSummary>[];
}

/** What `duelIn` needs of a tie to make a single duel's view of it. */
export type DuelSummary = Omit<DuelView, 'settings' | 'locked'>;

/** One duel's part in a round. The plays are in the order of the seats. */
export interface Exchange {
  readonly seats: readonly Seat[];
  readonly plays: Round;
}

export type TournamentEvent =
  | {
      readonly type: 'paired';
      readonly pairs: readonly (readonly Seat[])[];
      /** In a league, where they differ from stage to stage. */
      readonly settings?: DuelSettings;
    }
  | { readonly type: 'haunted'; readonly seat: Seat; readonly target: Seat }
  | CrowdHaunted
  | { readonly type: 'locked'; readonly seat: Seat }
  | { readonly type: 'volley'; readonly exchanges: readonly Exchange[] }
  | ({ readonly type: 'settled'; readonly loser: Seat } & TieResult);

/** Many duels at once, stage by stage: a knockout or a league. */
export interface Tournament extends GameTypes {
  readonly settings: TableSettings;
  readonly state: TournamentState;
  readonly action: DuelAction | HauntAction;
  readonly event: TournamentEvent;
  readonly refusal: DuelRefusal | 'notDuelling' | 'notAGhost' | 'notHauntable' | 'alreadyHaunting';
  readonly timer: null;
  readonly publicView: TournamentView;
  readonly privateView: DuelSecrets;
}
