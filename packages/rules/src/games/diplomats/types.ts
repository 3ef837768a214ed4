import * as z from 'zod';
import type { CrowdHaunted, CrowdHaunting, GameTypes, Phased, Seat } from '../../engine/index.ts';
import type { DiplomatsSettings } from './settings.ts';

export const DIPLOMATS = 4;

export const nations = ['russia', 'france', 'germany', 'america'] as const;
export type Nation = (typeof nations)[number];

export const diplomatsAction = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('offer'), on: z.boolean() }),
  z.strictObject({ type: z.literal('grab') }),
  z.strictObject({ type: z.literal('counter'), target: z.int() }),
  z.strictObject({ type: z.literal('shoot'), target: z.int() }),
  z.strictObject({ type: z.literal('drop') }),
  z.strictObject({ type: z.literal('haunt'), target: z.int() }),
]);
export type DiplomatsAction = z.output<typeof diplomatsAction>;

export type DiplomatsRefusal =
  | 'dead'
  | 'cardTurned'
  | 'alreadyOffered'
  | 'notOffered'
  | 'alreadyArmed'
  | 'resting'
  | 'noGunOnTable'
  | 'nothingToCounter'
  | 'unarmed'
  | 'gunNotReady'
  | 'aimAtSelf'
  | 'targetAbsent'
  | 'boundToTarget'
  | 'notAGhost';

export interface Diplomat {
  readonly nation: Nation;
  readonly turned: boolean;
  readonly offering: boolean;
  /** After a gun goes back, the match time until which they may take none. */
  readonly restsUntil: number | null;
  /** Why that gun went back, for as long as the wait lasts. */
  readonly restsAfter: ReturnReason | null;
  readonly roundsWon: number;
  /** Whom this ghost is haunting. */
  readonly haunts: Seat | null;
}

/** A gun in somebody's hand. Its times are match times. */
export interface Gun {
  readonly holder: Seat;
  /** A counter can be fired only at this seat. Null for a gun that was grabbed. */
  readonly against: Seat | null;
  readonly ready: boolean;
  readonly takenAt: number;
  readonly readyAt: number;
  readonly returnsAt: number;
  /** Its holder was haunted on taking it, so it is slow. */
  readonly haunted?: true;
}

export interface Kill {
  readonly by: Seat;
  readonly at: Seat;
}

export const winningReasons = [
  'germansAndAmericansDead',
  'diedFirst',
  'survivedWithRussia',
  'survivedWithAmerica',
  'foreignersDead',
  'germansThenRussiansDead',
] as const;

export type VerdictReason =
  | (typeof winningReasons)[number]
  | 'shotAlly'
  | 'germanAlive'
  | 'americanAlive'
  | 'russianAlive'
  | 'foreignerAlive'
  | 'russiansDiedFirst'
  | 'compatriotDiedFirst'
  | 'diedTooLate'
  | 'noPartner'
  | 'bothPartnersAlive'
  /** Their goal was met, but no kill and no showing of cards ever put it to the test. */
  | 'neverChecked';

export interface Verdict {
  readonly won: boolean;
  readonly reason: VerdictReason;
}

/** What stopped the round: a kill, the last card being turned, or the clock. */
export type StopCause = 'kill' | 'cards' | 'time';

export interface RoundResult {
  readonly ending: 'won' | 'hopeless' | 'time';
  readonly verdicts: readonly Verdict[];
}

export type DiplomatsPhase =
  | { readonly name: 'look' }
  | { readonly name: 'table' }
  /** The round has stopped, and the table has a moment to see what stopped it. */
  | { readonly name: 'hush'; readonly cause: StopCause }
  | ({ readonly name: 'verdict' } & RoundResult)
  | { readonly name: 'over' };

export interface DiplomatsState extends Phased<DiplomatsPhase>, CrowdHaunting {
  readonly settings: DiplomatsSettings;
  readonly round: number;
  readonly diplomats: readonly Diplomat[];
  /** The two guns. Null is one that lies on the table. */
  readonly guns: readonly (Gun | null)[];
  /** This round's, in order. */
  readonly kills: readonly Kill[];
}

export type ReturnReason = 'fired' | 'dropped' | 'died' | 'heldTooLong';

export type DiplomatsEvent =
  | { readonly type: 'offered'; readonly seat: Seat; readonly on: boolean }
  | { readonly type: 'grabbed'; readonly seat: Seat }
  | { readonly type: 'countered'; readonly seat: Seat; readonly target: Seat }
  | { readonly type: 'haunted'; readonly seat: Seat; readonly target: Seat }
  | CrowdHaunted
  | { readonly type: 'readied'; readonly seat: Seat }
  | { readonly type: 'returned'; readonly seat: Seat; readonly reason: ReturnReason }
  | { readonly type: 'consented' }
  | { readonly type: 'turned'; readonly seat: Seat; readonly nation: Nation }
  | ({ readonly type: 'shot' } & Kill)
  | ({ readonly type: 'judged' } & RoundResult);

export type DiplomatsTimer =
  | { readonly type: 'phase' }
  | { readonly type: 'ready' | 'return' | 'rested'; readonly seat: Seat };

export interface DiplomatView {
  /** Only once the card has been turned. */
  readonly nation: Nation | null;
  readonly alive: boolean;
  readonly offering: boolean;
  readonly restsUntil: number | null;
  readonly restsAfter: ReturnReason | null;
  readonly roundsWon: number;
  readonly haunts: Seat | null;
}

export interface DiplomatsView extends CrowdHaunting {
  readonly settings: DiplomatsSettings;
  readonly phase: DiplomatsPhase;
  readonly round: number;
  readonly diplomats: readonly DiplomatView[];
  readonly guns: readonly (Gun | null)[];
  readonly kills: readonly Kill[];
}

export interface DiplomatsSecrets {
  readonly nation: Nation;
}

export interface Diplomats extends GameTypes {
  readonly settings: DiplomatsSettings;
  readonly state: DiplomatsState;
  readonly action: DiplomatsAction;
  readonly event: DiplomatsEvent;
  readonly refusal: DiplomatsRefusal;
  readonly timer: DiplomatsTimer;
  readonly publicView: DiplomatsView;
  readonly privateView: DiplomatsSecrets;
}
