import type { Temperament } from '../../../engine/temperament.ts';

interface Leaning {
  /** How often it talks peace first, though it means to shoot. */
  readonly falsePeace: number;
  /** The part of a round that it would give up just to fire, or below zero not to. */
  readonly nerve: number;
  /** Scales what it would give up to repay a shot. */
  readonly spite: number;
  /** The part of a round that it would give up for each round that its target has won. */
  readonly envy: number;
  /** Scales the time that it takes to go for a gun. */
  readonly patience: number;
  /** How often the nation that it claims is simply its own. */
  readonly honesty: number;
}

const leanings: Record<Temperament, Leaning> = {
  hothead: { falsePeace: 0, nerve: 0.25, spite: 3, envy: 0, patience: 0.7, honesty: 0.9 },
  coward: { falsePeace: 1, nerve: -0.2, spite: 0, envy: 0, patience: 1.25, honesty: 0.7 },
  schemer: { falsePeace: 0.7, nerve: 0, spite: 0.5, envy: 0.1, patience: 1, honesty: 0 },
};

const evenTempered: Leaning = {
  falsePeace: 0.25,
  nerve: 0,
  spite: 1,
  envy: 0,
  patience: 1,
  honesty: 0.5,
};

export function leaningOf(temperament: Temperament | undefined): Leaning {
  return temperament ? leanings[temperament] : evenTempered;
}
