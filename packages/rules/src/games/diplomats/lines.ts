export const lines = [
  'amRussian',
  'amFrench',
  'amGerman',
  'amAmerican',
  'showCards',
  'lowerGunTo',
  'liarTo',
] as const;
export type DiplomatsLine = (typeof lines)[number];
