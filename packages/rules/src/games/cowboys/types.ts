import * as z from 'zod';
import type { CrowdHaunted, CrowdHaunting, GameTypes, Phased, Seat } from '../../engine/index.ts';
import type { CowboysSettings } from './settings.ts';

export const HAND_SIZE = 3;
export const COUNT_MS = 3_000;

export const cardIds = [
  'deflector',
  'cloak',
  'mirror',
  'deadman',
  'misfire',
  'pickpocket',
  'flare',
  'hack',
  'swivel',
  'probe',
  'spin',
  'wormhole',
  'quickdraw',
  'plasma',
  'roulette',
] as const;
export type CardId = (typeof cardIds)[number];

export type Colour = 'blue' | 'yellow' | 'green' | 'red';

/** A tentative choice is secret and can be changed. It is made if time runs out before another is. */
const tentative = z.literal(true).optional();

export const cowboysAction = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('aim'), target: z.int() }),
  z.strictObject({ type: z.literal('count') }),
  z.strictObject({ type: z.literal('ready'), card: z.enum(cardIds), tentative }),
  z.strictObject({ type: z.literal('pick'), target: z.int(), tentative }),
  z.strictObject({ type: z.literal('haunt'), target: z.int() }),
]);
export type CowboysAction = z.output<typeof cowboysAction>;

export type CowboysRefusal =
  | 'eliminated'
  | 'aimAtSelf'
  | 'targetAbsent'
  | 'notSheriff'
  | 'notAllAimed'
  | 'alreadyReady'
  | 'notInHand'
  | 'notYourCard'
  | 'pickAnother'
  | 'cardNotFaceDown'
  | 'notAGhost';

/** What a card leaves with its owner for the rest of the round. */
export type Boon = 'deflector' | 'cloak' | 'mirror' | 'deadman' | 'plasma';

export type Face = 'down' | 'up' | 'hacked';

export interface Downfall {
  /** `mirror` is their own shot, turned back. */
  readonly cause: 'shot' | 'mirror' | 'deadman' | 'roulette';
  /** The shooters, or the owners of the card that did it. */
  readonly by: readonly Seat[];
}

export interface Tentative {
  readonly card?: CardId;
  readonly target?: Seat;
}

export interface Cowboy {
  readonly alive: boolean;
  readonly lives: number;
  /** Whom this ghost has chosen in this round. */
  readonly haunts: Seat | null;
  readonly downfall: Downfall | null;
  /** Oldest first. */
  readonly hand: readonly CardId[];
  readonly aim: Seat | null;
  readonly bullet: boolean;
  readonly boons: readonly Boon[];
  readonly played: { readonly card: CardId; readonly face: Face } | null;
  /** The card or the player that they last picked this round without confirming. */
  readonly tentative: Tentative;
}

export interface Shot {
  readonly by: Seat;
  /** Whom it was aimed at. */
  readonly at: Seat;
  readonly plasma: boolean;
  /** The target's Mirror sent it back, so `fate` says what it did to the shooter. */
  readonly mirrored: boolean;
  /** `wasted` is a shot at someone already eliminated. */
  readonly fate: 'hit' | 'deflected' | 'cloaked' | 'wasted';
}

export interface Elimination extends Downfall {
  readonly seat: Seat;
}

export interface Volley {
  readonly shots: readonly Shot[];
  readonly eliminated: readonly Elimination[];
}

/** What became of those who were struck. */
export interface Toll {
  readonly eliminated: readonly Elimination[];
  /** They lost a life, and play on. */
  readonly wounded: readonly Elimination[];
  /** Nobody would have been left, so they keep their last lives. */
  readonly spared: readonly Elimination[];
}

/** A card that ghosts scared out of a hand. */
export interface Drop {
  readonly seat: Seat;
  readonly card: CardId;
}

/** One thing that a card did to one cowboy. */
export type Change =
  | { readonly type: 'aim'; readonly seat: Seat; readonly from: Seat; readonly to: Seat }
  | { readonly type: 'bulletDestroyed' | 'bulletRestored' | 'hacked'; readonly seat: Seat }
  | { readonly type: 'boon'; readonly seat: Seat; readonly boon: Boon };

export interface Resolution {
  readonly seat: Seat;
  readonly card: CardId;
  /** Null if the card picks nobody, or had nobody to pick. */
  readonly picked: Seat | null;
  readonly changes: readonly Change[];
}

export interface RouletteTurn {
  readonly seat: Seat;
  readonly card: CardId;
}

export interface RoulettePhase {
  readonly name: 'roulette';
  /** Who played the card. */
  readonly seat: Seat;
  /** The cards turned so far, this beat's last. */
  readonly turns: readonly RouletteTurn[];
  readonly result: 'goesOn' | 'wounded' | 'eliminated' | 'deckEmpty';
}

export interface PickPhase {
  readonly name: 'pick';
  readonly seat: Seat;
  readonly card: CardId;
  /** Clockwise from the owner. The first is picked if time runs out. */
  readonly options: readonly Seat[];
}

/** No phase holds a secret. */
export type CowboysPhase =
  | { readonly name: 'spin' }
  | { readonly name: 'aim' }
  /** `drawAt` is match time, so that every screen calls the same number. */
  | { readonly name: 'count'; readonly drawAt: number }
  /** The aims are shown. Those who were `late` had none, and aim clockwise. */
  | { readonly name: 'draw'; readonly late: readonly Seat[] }
  | { readonly name: 'spook'; readonly drops: readonly Drop[] }
  | { readonly name: 'ready' }
  | PickPhase
  | ({ readonly name: 'card' } & Resolution)
  | RoulettePhase
  /** `quickdraw` is the seat that fires alone, or null in the round's own volley. */
  | ({ readonly name: 'volley'; readonly quickdraw: Seat | null } & Volley & Toll)
  /** Hands have been refilled, and the badge has passed. */
  | { readonly name: 'badge'; readonly from: Seat; readonly reshuffled: boolean }
  | { readonly name: 'over' };

export interface CowboysState extends Phased<CowboysPhase>, CrowdHaunting {
  readonly settings: CowboysSettings;
  readonly round: number;
  readonly sheriff: Seat;
  readonly cowboys: readonly Cowboy[];
  /** Top first. */
  readonly deck: readonly CardId[];
  readonly discards: readonly CardId[];
}

export type CowboysEvent =
  /** Only a cowboy's first aim of the round is announced. */
  | { readonly type: 'aimed'; readonly seat: Seat }
  | { readonly type: 'counted' }
  | { readonly type: 'drawn' }
  | { readonly type: 'haunted'; readonly seat: Seat; readonly target: Seat }
  | CrowdHaunted
  | { readonly type: 'spooked'; readonly drops: readonly Drop[] }
  | { readonly type: 'readied'; readonly seat: Seat }
  | { readonly type: 'turned'; readonly seat: Seat; readonly card: CardId }
  | ({ readonly type: 'resolved' } & Resolution)
  | ({ readonly type: 'gambled' } & RouletteTurn)
  | ({ readonly type: 'fired' } & Volley & Toll)
  | ({ readonly type: 'wounded'; readonly seat: Seat } & Downfall)
  | ({ readonly type: 'eliminated'; readonly seat: Seat } & Downfall)
  | { readonly type: 'badgePassed'; readonly to: Seat };

export interface CowboyView {
  readonly alive: boolean;
  readonly lives: number;
  readonly haunts: Seat | null;
  readonly downfall: Downfall | null;
  readonly hasAimed: boolean;
  /** Only from the draw on. */
  readonly aim: Seat | null;
  readonly bullet: boolean;
  readonly boons: readonly Boon[];
  readonly handSize: number;
  /** How this round's card lies, or null until it is played. */
  readonly face: Face | null;
  /** Only once it has been turned or hacked. */
  readonly card: CardId | null;
}

export interface CowboysView extends CrowdHaunting {
  readonly settings: CowboysSettings;
  readonly phase: CowboysPhase;
  readonly round: number;
  readonly sheriff: Seat;
  readonly cowboys: readonly CowboyView[];
  readonly deckSize: number;
  readonly discardsSize: number;
}

export interface CowboysSecrets {
  /** Oldest first. */
  readonly hand: readonly CardId[];
  /** Until the draw. */
  readonly aim: Seat | null;
  /** While it lies face down. */
  readonly card: CardId | null;
  readonly tentative: Tentative;
}

export interface Cowboys extends GameTypes {
  readonly settings: CowboysSettings;
  readonly state: CowboysState;
  readonly action: CowboysAction;
  readonly event: CowboysEvent;
  readonly refusal: CowboysRefusal;
  readonly timer: null;
  readonly publicView: CowboysView;
  readonly privateView: CowboysSecrets;
}
