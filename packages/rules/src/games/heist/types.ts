import * as z from 'zod';
import type { CrowdHaunted, CrowdHaunting, GameTypes, Phased, Seat } from '../../engine/index.ts';
import type { HeistSettings } from './settings.ts';

export const MAX_HAUL = 12;
export const MAX_ROBBERS = 13;
export const HIGHEST_HAND_CARD = 13;

/** A tentative choice is secret and can be changed. It is made if time runs out before another is. */
const tentative = z.literal(true).optional();

export const heistAction = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('aim'), target: z.int() }),
  z.strictObject({ type: z.literal('holster') }),
  z.strictObject({ type: z.literal('flee') }),
  z.strictObject({ type: z.literal('stay') }),
  z.strictObject({ type: z.literal('plan'), notes: z.int().min(1).max(MAX_HAUL), tentative }),
  z.strictObject({ type: z.literal('play'), card: z.int(), tentative }),
  z.strictObject({ type: z.literal('propose'), shares: z.array(z.int().min(0)).max(MAX_ROBBERS) }),
  z.strictObject({ type: z.literal('accept'), proposal: z.int().optional() }),
  z.strictObject({ type: z.literal('haunt'), target: z.int() }),
  z.strictObject({ type: z.literal('warn') }),
  z.strictObject({ type: z.literal('bang') }),
]);
export type HeistAction = z.output<typeof heistAction>;
export type PlayerAction = Exclude<HeistAction, { type: 'warn' | 'bang' }>;
export type TalkAction = Exclude<PlayerAction, { type: 'plan' | 'play' }>;

export type HeistRefusal =
  | 'notInWarehouse'
  | 'notGhost'
  | 'targetAbsent'
  | 'aimAtSelf'
  | 'notAiming'
  | 'alreadyWarned'
  | 'notMastermind'
  | 'alreadyPlayed'
  | 'notInHand'
  | 'notShowdown'
  | 'badShares'
  | 'sharesOverPot'
  | 'noProposal'
  | 'proposalReplaced'
  | 'alreadyAccepted';

/** `in` the warehouse, or out of this round: `resting` after last round's wound, `fled` or `shot`. */
export type Standing = 'in' | 'resting' | 'fled' | 'shot';

export interface Robber {
  readonly notes: number;
  readonly standing: Standing;
  readonly aim: Seat | null;
  /** Whose pocket they mean to pick, as a ghost. */
  readonly haunting: Seat | null;
  /** Has said that they are done talking. */
  readonly staying: boolean;
  readonly card: number | null;
  readonly hand: readonly number[];
  /** The haul or the card that they have picked, and not yet confirmed. */
  readonly tentative: number | null;
}

export interface Proposal {
  readonly number: number;
  readonly by: Seat;
  readonly shares: readonly number[];
  readonly accepted: readonly Seat[];
}

export interface TalkPhase {
  readonly name: 'talk';
  readonly proposal: Proposal | null;
  readonly warnedAt: number | null;
  readonly aimChangedAt: number;
  /** Since when there has been nothing left to talk about. */
  readonly settledAt: number | null;
  /**
   * Secret: how long the warning lasts, when the automatic narrator plans to act, and whether it
   * warns.
   */
  readonly cue: { readonly fuseMs: number; readonly momentMs: number; readonly warns: boolean };
}

/** What became of one robber's gun when their number was called. */
export type Draw =
  | { readonly result: 'fired'; readonly seat: Seat; readonly target: Seat }
  | { readonly result: 'holstered'; readonly seat: Seat }
  | { readonly result: 'tooSlow'; readonly seat: Seat };

export interface Shot {
  readonly by: Seat;
  readonly at: Seat;
  readonly card: number;
}

export interface Payout {
  /** An even `split`, a showdown's `deal` or `stalemate`, or `nobody` left to take it. */
  readonly reason: 'split' | 'deal' | 'stalemate' | 'nobody';
  readonly shares: readonly number[];
  readonly left: number;
}

/** One note that a ghost takes out of a share. */
export interface Theft {
  readonly seat: Seat;
  readonly target: Seat;
}

/** The phases that hold no secret. */
type OpenPhase =
  | { readonly name: 'plan'; readonly mastermind: Seat }
  /** When it is `late`, it stays open for a beat after the last card, until a number is called. */
  | { readonly name: 'play'; readonly when: 'early' | 'late' }
  | { readonly name: 'bang' }
  | { readonly name: 'call'; readonly number: number; readonly draws: readonly Draw[] }
  | { readonly name: 'payout'; readonly payout: Payout }
  | { readonly name: 'layLow' }
  | { readonly name: 'over' };

export type HeistPhase = OpenPhase | TalkPhase;

export interface HeistState extends Phased<HeistPhase>, CrowdHaunting {
  readonly settings: HeistSettings;
  readonly round: number;
  /** 0 outside a showdown. */
  readonly miniRound: number;
  /** The last mini-round in which someone was shot or fled. */
  readonly lastEventfulMiniRound: number;
  readonly robbers: readonly Robber[];
  readonly haul: number;
  readonly pot: number;
  /** Numbers up to this one have been called since the last bang. */
  readonly called: number;
  readonly shots: readonly Shot[];
  readonly lastMastermind: Seat | null;
  readonly proposalsMade: number;
}

export type Talking = HeistState & { readonly phase: TalkPhase };

export type HeistEvent =
  | { readonly type: 'hauled'; readonly notes: number; readonly pot: number }
  | { readonly type: 'played'; readonly seat: Seat }
  | { readonly type: 'aimed'; readonly seat: Seat; readonly target: Seat }
  | { readonly type: 'holstered'; readonly seat: Seat }
  | { readonly type: 'fled'; readonly seat: Seat }
  | { readonly type: 'stayed'; readonly seat: Seat }
  | { readonly type: 'proposed'; readonly seat: Seat; readonly shares: readonly number[] }
  | { readonly type: 'accepted'; readonly seat: Seat }
  | { readonly type: 'haunted'; readonly seat: Seat; readonly target: Seat }
  | CrowdHaunted
  | ({ readonly type: 'stole' } & Theft)
  /** The crowd's ghost takes a note, which leaves the game. */
  | { readonly type: 'crowdStole'; readonly target: Seat }
  | { readonly type: 'warned' }
  | { readonly type: 'bang' }
  | ({ readonly type: 'shot' } & Shot)
  | ({ readonly type: 'paid' } & Payout);

export interface RobberView {
  readonly notes: number;
  readonly standing: Standing;
  readonly aim: Seat | null;
  readonly haunting: Seat | null;
  readonly staying: boolean;
  readonly hasCard: boolean;
  /** Only once its number has been called. */
  readonly card: number | null;
}

export interface HeistView extends CrowdHaunting {
  readonly settings: HeistSettings;
  readonly phase:
    | OpenPhase
    | { readonly name: 'talk'; readonly warned: boolean; readonly proposal: Proposal | null };
  readonly round: number;
  readonly miniRound: number;
  readonly robbers: readonly RobberView[];
  readonly haul: number;
  readonly pot: number;
  readonly highestCard: number;
  readonly shots: readonly Shot[];
}

export interface HeistSecrets {
  readonly card: number | null;
  readonly hand: readonly number[];
  readonly tentative: number | null;
}

export interface Heist extends GameTypes {
  readonly settings: HeistSettings;
  readonly state: HeistState;
  readonly action: HeistAction;
  readonly event: HeistEvent;
  readonly refusal: HeistRefusal;
  readonly timer: 'phase' | 'warn';
  readonly publicView: HeistView;
  readonly privateView: HeistSecrets;
}
