import type { Line, Rumour, SpokenLine } from './bot-beliefs.ts';
import type { Random } from './chance.ts';
import type { Countdown } from './countdown.ts';
import type { Pace } from './deadlines.ts';
import type { Game } from './game.ts';
import type { Seat } from './seats.ts';
import type { Temperament } from './temperament.ts';
import type { GameTypes } from './types.ts';

/** The levels that every game's bot plays. */
export const commonLevels = ['random', 'easy', 'normal', 'hard'] as const;
export type CommonLevel = (typeof commonLevels)[number];

/** The public part of what a bot is given. */
export interface PublicObservation<T extends GameTypes> {
  readonly seat: Seat;
  readonly view: T['publicView'];
  readonly countdown: Countdown | null;
  readonly pace: Pace;
  readonly now: number;
  /** How this bot likes to play and talk, if the match gives bots one. */
  readonly temperament?: Temperament | undefined;
}

/** What a bot is given to decide with: all that a person in its seat could see. */
export interface Observation<T extends GameTypes, Id extends string = string>
  extends PublicObservation<T> {
  readonly mine: T['privateView'];
  /** Never empty: a bot is not asked while there is nothing to choose. */
  readonly choices: readonly T['action'][];
  /** How often this seat has acted in this turn, so that a bot can limit its changes of mind. */
  readonly acts: number;
  /** What the others have said on this occasion, the latest last. */
  readonly rumours: readonly Rumour<Id>[];
}

export interface SpeakerObservation<T extends GameTypes, Id extends string = string>
  extends PublicObservation<T> {
  readonly mine: T['privateView'];
  /** A line that a person has addressed to this seat, and that it may answer. */
  readonly prompt: SpokenLine<Id> | null;
}

/** How a game's bots take part in table talk. `Id` is the ids of its lines. */
export interface Talker<T extends GameTypes, Id extends string = string> {
  /** The chance that a bot volunteers a remark on one occasion. */
  readonly chattiness: number;
  /** Whether this seat is sure to make a remark on the occasion that is opening. */
  hasFloor?(view: T['publicView'], seat: Seat): boolean;
  /**
   * Names the part of the match that talk is about, such as a round. When it changes, the bots
   * forget what was said.
   */
  occasion(view: T['publicView']): string;
  /**
   * Whether a line was true. Asked as each turn begins; null if the public view cannot tell yet, or
   * the line claims nothing.
   */
  isTrue(said: SpokenLine<Id>, view: T['publicView']): boolean | null;
  /** Null waits for something to change. */
  speak(observation: SpeakerObservation<T, Id>, random: Random): Line<Id> | null;
}

/** The least and the most milliseconds that a bot takes over an action. */
export type Delay = readonly [least: number, most: number];

/** A bot is pure functions of what its seat sees and has heard. It is never handed the state. */
export interface Bot<
  T extends GameTypes = GameTypes,
  Memory = unknown,
  Level extends string = string,
  Id extends string = string,
> {
  readonly game: Game<T>;
  readonly levels: readonly Level[];
  readonly talker: Talker<T, Id>;
  /** What a seat knows as the match opens. */
  firstMemory(view: T['publicView'], seat: Seat): Memory;
  remember(memory: Memory, event: T['event'], seat: Seat): Memory;
  /**
   * Null waits for something to change. `random` gives the same numbers until the seat acts or
   * the turn moves on, so that asking again does not roll the dice again.
   */
  decide(
    observation: Observation<T, Id>,
    memory: Memory,
    level: Level,
    random: Random,
  ): T['action'] | null;
  /** Given no secret and only the type of the action, so that a bot's timing reveals nothing. */
  delay(observation: PublicObservation<T>, type: T['action']['type'], level: Level): Delay;
}

const thinkingStretch: Record<Pace, number> = { quick: 0.6, normal: 1, relaxed: 1.4, untimed: 1.4 };

/** A delay for a decision, scaled by the table's pace. A reaction uses a fixed `Delay`. */
export function thinkingDelay(pace: Pace, least: number, most: number): Delay {
  return [least * thinkingStretch[pace], most * thinkingStretch[pace]];
}

/** The listed choices of one type. */
export function choicesOfType<Action extends { type: string }, Type extends Action['type']>(
  choices: readonly Action[],
  type: Type,
): (Action & { type: Type })[] {
  return choices.filter((choice): choice is Action & { type: Type } => choice.type === type);
}

/** The item with the highest score, after a random amount up to `noise` is added to each. */
export function bestOf<V>(
  items: readonly V[],
  score: (item: V) => number,
  noise: number,
  random: Random,
): V | null {
  let best: V | null = null;
  let highest = Number.NEGATIVE_INFINITY;
  for (const item of items) {
    const blurred = score(item) + noise * random.fraction();
    if (blurred > highest) [best, highest] = [item, blurred];
  }
  return best;
}
