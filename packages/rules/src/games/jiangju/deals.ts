import * as z from 'zod';
import { allSeats, at, type Dealer, drawnFrom, type Random } from '../../engine/index.ts';
import type { ResolvedSettings } from './settings.ts';
import {
  type Faction,
  factions,
  type Power,
  powers,
  type RoleId,
  roleIds,
  roles,
} from './types.ts';

const dealShape = z.strictObject({
  identities: z.array(z.enum(factions)),
  roles: z.array(z.enum(roleIds)),
  powers: z.array(z.enum(powers)).optional(),
});
type RolesDeal = z.output<typeof dealShape>;

export function rolesDealer(seats: number, settings: ResolvedSettings): Dealer<RolesDeal> {
  const fast = settings.mode === 'fast';
  const others = roleIds.filter((id) => (fast ? roles[id].symbol === 'loyalist' : id !== 'mole'));
  return {
    shape: dealShape,
    draw(random) {
      const sides = random.shuffle(factions);
      const identities = random.shuffle(allSeats(seats).map((n) => at(sides, fast ? 0 : n % 2)));
      const dealt: RoleId[] = ['mole', ...random.shuffle(others).slice(0, seats - 1)];
      const deal = { identities, roles: random.shuffle(dealt) };
      return settings.powers ? { ...deal, powers: drawPowers(identities, random) } : deal;
    },
    flaw: (deal) =>
      identitiesFlaw(deal, seats, fast) ??
      rolesFlaw(deal, seats, others) ??
      powersFlaw(deal, seats, settings),
  };
}

function drawPowers(identities: readonly Faction[], random: Random): Power[] {
  const decks = { official: random.shuffle(powers), syndicate: random.shuffle(powers) };
  return identities.flatMap((identity) => decks[identity].splice(0, 1));
}

function identitiesFlaw({ identities }: RolesDeal, seats: number, fast: boolean): string | null {
  if (identities.length !== seats) return `identities needs one entry a seat, ${seats}`;
  const officials = identities.filter((identity) => identity === 'official').length;
  const gap = Math.abs(officials - (seats - officials));
  if (fast) return gap === seats ? null : 'identities must all be the same in Fast mode';
  return gap <= 1 ? null : 'identities must be as even as they can be';
}

function rolesFlaw(deal: RolesDeal, seats: number, others: readonly RoleId[]): string | null {
  if (deal.roles.length !== seats) return `roles needs one entry a seat, ${seats}`;
  if (deal.roles.includes('mole') && drawnFrom(deal.roles, ['mole', ...others])) return null;
  return `roles must differ, and be mole with any of ${others.join(', ')}`;
}

function powersFlaw(deal: RolesDeal, seats: number, settings: ResolvedSettings): string | null {
  if (!settings.powers) return deal.powers ? 'powers are dealt only when they are on' : null;
  if (deal.powers?.length !== seats) return `powers needs one entry a seat, ${seats}`;
  const cards = new Set(deal.powers.map((power, seat) => `${deal.identities[seat]} ${power}`));
  return cards.size === seats ? null : 'powers must differ within a faction';
}
