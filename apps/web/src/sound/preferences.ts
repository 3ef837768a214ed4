import { remember, useRemembered } from '../storage/storage.ts';

export const LOUDEST = 5;
const USUAL_VOLUME = 4;

/** From 1 to `LOUDEST`. */
export function useVolume(): [number, (volume: number) => void] {
  const stored = Number(useRemembered('sound.volume'));
  const isValid = Number.isInteger(stored) && stored >= 1 && stored <= LOUDEST;
  return [isValid ? stored : USUAL_VOLUME, (volume) => remember('sound.volume', `${volume}`)];
}

/** Squared, so that the steps sound about even. */
export function gainOf(volume: number): number {
  return (volume / LOUDEST) ** 2;
}

/** Laptops have the function too, but nothing to shake. */
export function canVibrate(): boolean {
  return 'vibrate' in navigator && navigator.maxTouchPoints > 0;
}
