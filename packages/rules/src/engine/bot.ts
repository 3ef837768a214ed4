import type { Random } from './chance.ts';
import type { Countdown } from './countdown.ts';
import type { Pace } from './deadlines.ts';
import type { Game } from './game.ts';
import type { Line, Rumour, Said } from './hearsay.ts';
import type { Seat } from './seats.ts';
import type { GameTypes } from './types.ts';

/** The levels that every game's bot plays. */
export const commonLevels = ['random', 'easy', 'normal', 'hard'] as const;
export type CommonLevel = (typeof commonLevels)[number];

/** What the whole table can see, as a seat looks at it. */
export interface PublicSight<T extends GameTypes> {
  readonly seat: Seat;
  readonly view: T['publicView'];
  readonly countdown: Countdown | null;
  readonly pace: Pace;
  readonly now: number;
}

/** All that a player in one seat can see. */
export interface Sight<T extends GameTypes, Id extends string = string> extends PublicSight<T> {
  readonly mine: T['privateView'];
  /** Never empty: a bot is not asked while there is nothing to choose. */
  readonly choices: readonly T['action'][];
  /** How often this seat has acted in this turn. It is how a bot knows when to stop fidgeting. */
  readonly acts: number;
  /** What the others have said on this occasion, the latest last. */
  readonly rumours: readonly Rumour<Id>[];
}

export interface SpeakerSight<T extends GameTypes, Id extends string = string>
  extends PublicSight<T> {
  readonly mine: T['privateView'];
  /** A line that a person has addressed to this seat, and that it may answer. */
  readonly prompt: Said<Id> | null;
}

/** How a game's bots take part in table talk. `Id` is the ids of its lines. */
export interface Talker<T extends GameTypes, Id extends string = string> {
  /** The chance that a bot volunteers a remark on one occasion. */
  readonly chattiness: number;
  /** Names the stretch of play that talk is about, such as a round. What was said lapses with it. */
  occasion(view: T['publicView']): string;
  /** Asked as each turn begins. Null while the table cannot tell, and for a line that claims nothing. */
  isTrue(said: Said<Id>, view: T['publicView']): boolean | null;
  /** Null waits for something to change. */
  speak(sight: SpeakerSight<T, Id>, random: Random): Line<Id> | null;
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
  decide(sight: Sight<T, Id>, memory: Memory, level: Level, random: Random): T['action'] | null;
  /** It sees no secret and only the type of the action, so a bot's timing can tell nothing. */
  delay(sight: PublicSight<T>, type: T['action']['type'], level: Level): Delay;
}

const thinkingStretch: Record<Pace, number> = { quick: 0.6, normal: 1, relaxed: 1.4, untimed: 1.4 };

/** A delay for thought, which follows the table's pace as a reflex does not. */
export function thinking(pace: Pace, least: number, most: number): Delay {
  return [least * thinkingStretch[pace], most * thinkingStretch[pace]];
}

/** The listed choices of one type. */
export function choicesOfType<Action extends { type: string }, Type extends Action['type']>(
  choices: readonly Action[],
  type: Type,
): (Action & { type: Type })[] {
  return choices.filter((choice): choice is Action & { type: Type } => choice.type === type);
}

/** The item with the highest score, once each score is blurred by up to `noise`. */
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
