import type { Seat } from '../../engine/index.ts';
import { type Figure, FULL_TENSION } from './types.ts';

export function raisedGuns({ guns }: Figure): number {
  return guns.filter(({ aim }) => aim !== null).length;
}

export function isInPlay(figure: Figure): boolean {
  return raisedGuns(figure) > 0 && figure.track < FULL_TENSION;
}

export function isStaredDown(figures: readonly Figure[], seat: Seat): boolean {
  return figures.some(({ staring, named }) => staring && named === seat);
}

export function wearsVest({ power, powerUsed }: Figure): boolean {
  return power === 'vest' && powerUsed;
}
