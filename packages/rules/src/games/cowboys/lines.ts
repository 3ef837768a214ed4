export const lines = [
  'holdMirror',
  'holdDeadman',
  'truceTo',
  'gangUpTo',
  'comingForTo',
  'niceShot',
] as const;
export type CowboysLine = (typeof lines)[number];
