export const lines = [
  'willBlast',
  'willGuard',
  'willCharge',
  'dareYou',
  'readYou',
  'niceShot',
] as const;
export type DuelLine = (typeof lines)[number];
