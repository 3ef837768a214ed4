export const factions = ['official', 'syndicate'] as const;
export type Faction = (typeof factions)[number];

export const powers = ['twoGuns', 'stare', 'dossier', 'vest'] as const;
export type Power = (typeof powers)[number];

export const roleIds = [
  'mole',
  'turncoat',
  'undercover',
  'kin',
  'boss',
  'veteran',
  'driver',
  'rookie',
] as const;
export type RoleId = (typeof roleIds)[number];

export interface Role {
  readonly symbol: 'loyalist' | 'traitor' | Faction;
  readonly worth: number;
}

export const roles: Readonly<Record<RoleId, Role>> = {
  mole: { symbol: 'traitor', worth: 2 },
  turncoat: { symbol: 'traitor', worth: 1 },
  undercover: { symbol: 'official', worth: 1 },
  kin: { symbol: 'syndicate', worth: 1 },
  boss: { symbol: 'loyalist', worth: 2 },
  veteran: { symbol: 'loyalist', worth: 1 },
  driver: { symbol: 'loyalist', worth: 1 },
  rookie: { symbol: 'loyalist', worth: 0 },
};

export function rivalOf(faction: Faction): Faction {
  return faction === 'official' ? 'syndicate' : 'official';
}

export function trueTeam(identity: Faction, role: RoleId): Faction {
  const { symbol } = roles[role];
  if (symbol === 'loyalist') return identity;
  return symbol === 'traitor' ? rivalOf(identity) : symbol;
}
