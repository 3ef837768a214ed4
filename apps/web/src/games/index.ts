import type { GameId } from '@standoff/rules';
import { cowboys } from './cowboys/index.ts';
import { diplomats } from './diplomats/index.ts';
import { duel } from './duel/index.ts';
import { heist } from './heist/index.ts';
import { jiangju } from './jiangju/index.ts';
import type { GameFace } from './screens.ts';

/** A game that has rules but no screens fails to compile here. */
export const faces: Record<GameId, GameFace> = {
  duel,
  heist,
  cowboys,
  diplomats,
  jiangju,
};
