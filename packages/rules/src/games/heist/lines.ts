export const lines = [
  'holdAce',
  'holdSlow',
  'gunsDown',
  'lowerGunTo',
  'truceTo',
  'gangUpTo',
  'bluffingTo',
] as const;
export type HeistLine = (typeof lines)[number];
