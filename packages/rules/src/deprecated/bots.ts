// Earlier names, kept so that programs which use them still work.
import {
  type Observation,
  type PublicObservation,
  type SpeakerObservation,
  thinkingDelay,
} from '../engine/bot.ts';
import type { SpokenLine } from '../engine/bot-beliefs.ts';
import { type BotDriver, restoreBotDriver, startBotDriver } from '../engine/bot-driver.ts';
import type { GameTypes } from '../engine/index.ts';

/** @deprecated Use `Observation`. */
export type Sight<T extends GameTypes, Id extends string = string> = Observation<T, Id>;

/** @deprecated Use `PublicObservation`. */
export type PublicSight<T extends GameTypes> = PublicObservation<T>;

/** @deprecated Use `SpeakerObservation`. */
export type SpeakerSight<T extends GameTypes, Id extends string = string> = SpeakerObservation<
  T,
  Id
>;

/** @deprecated Use `thinkingDelay`. */
export const thinking = thinkingDelay;

/** @deprecated Use `BotDriver`. */
export type Crew<T extends GameTypes = GameTypes> = BotDriver<T>;

/** @deprecated Use `startBotDriver`. */
export const startCrew = startBotDriver;

/** @deprecated Use `restoreBotDriver`. */
export const restoreCrew = restoreBotDriver;

/** @deprecated Use `SpokenLine`. */
export type Said<Id extends string = string> = SpokenLine<Id>;
