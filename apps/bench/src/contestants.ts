export const contestants = ['standoff', 'ws', 'boardgame', 'colyseus'] as const;
export type Contestant = (typeof contestants)[number];

export const titles: Record<Contestant, string> = {
  standoff: 'Standoff',
  ws: 'bare ws',
  boardgame: 'boardgame.io',
  colyseus: 'default Colyseus',
};
