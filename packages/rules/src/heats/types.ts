import type { GameTypes, Phased, Seat, Typed } from '../engine/index.ts';

/** One of the tables at which a round is played. The final is the only heat of its round. */
interface HeatFacts {
  /** From 0. */
  readonly round: number;
  /** The match's seat for each of the heat's own. */
  readonly seats: readonly Seat[];
}

export interface Heat<T extends GameTypes> extends HeatFacts {
  readonly state: T['state'];
  /** The match's turn when this heat's own turn began. */
  readonly turn: number;
  /** Another heat is waiting for it, so it plays at a quicker pace. */
  readonly isHurried: boolean;
}

/** What is known of a heat without watching it. These seats are the match's. */
export interface HeatSummary extends HeatFacts {
  /** Null until it is over. */
  readonly winners: readonly Seat[] | null;
  /** Once it is over, the person who did best, and so is sure to play on. */
  readonly leader: Seat | null;
}

type HeatsPhase =
  | { readonly name: 'play' | 'over' }
  /** Between rounds: who will play in each heat of the next. */
  | { readonly name: 'draw'; readonly lineups: readonly (readonly Seat[])[] };

export interface HeatsState<T extends GameTypes> extends Phased<HeatsPhase> {
  readonly settings: T['settings'];
  readonly round: number;
  /** Of every round so far. A heat is known by its place in this list. */
  readonly heats: readonly Heat<T>[];
  /** The turn when the round began, or the narrator last moved every heat on. */
  readonly narratorTurn: number;
  /** Whom the audience's ghost last chose. */
  readonly haunted: Seat | null;
}

export interface HeatsSummary<Each extends HeatSummary = HeatSummary> {
  readonly phase: HeatsPhase;
  readonly round: number;
  /** How many rounds there will be, with the final. */
  readonly rounds: number;
  /** Seats from this one on are bots that make up short heats. */
  readonly players: number;
  readonly heats: readonly Each[];
}

export interface HeatView<T extends GameTypes> extends HeatSummary {
  readonly view: T['publicView'];
}

export interface HeatsView<T extends GameTypes> extends HeatsSummary<HeatView<T>> {
  readonly haunted: Seat | null;
}

/** Something that happened in one heat, in that heat's own seats. */
export interface HeatEvent<T extends GameTypes = GameTypes> {
  readonly type: 'heat';
  readonly heat: number;
  readonly seats: readonly Seat[];
  readonly event: T['event'];
}

/** A game's types when it is played in heats. An action names seats as its own heat numbers them. */
export interface InHeats<T extends GameTypes = GameTypes> {
  readonly settings: T['settings'];
  readonly state: HeatsState<T>;
  readonly action: T['action'];
  readonly event: HeatEvent<T>;
  readonly refusal: T['refusal'];
  /** Null ends the draw, or moves every heat on. */
  readonly timer: { readonly heat: number; readonly timer: T['timer'] } | null;
  readonly publicView: HeatsView<T>;
  /** Of the latest heat that the seat has played in. */
  readonly privateView: { readonly heat: number; readonly mine: T['privateView'] };
}

export function isHeatsView(view: object): view is HeatsSummary {
  return 'heats' in view && 'rounds' in view && 'players' in view;
}

export function isHeatEvent(event: Typed): event is HeatEvent {
  return event.type === 'heat';
}
