import * as z from 'zod';
import { allSeats, at, type Dealer, drawnFrom, type Random } from '../../engine/index.ts';
import type { SettledSettings } from './settings.ts';
import {
  type Faction,
  factions,
  type Power,
  powers,
  type RoleId,
  roleIds,
  roles,
} from './types.ts';

const castShape = z.strictObject({
  identities: z.array(z.enum(factions)),
  roles: z.array(z.enum(roleIds)),
  powers: z.array(z.enum(powers)).optional(),
});
type Cast = z.output<typeof castShape>;

export function castDealer(seats: number, settings: SettledSettings): Dealer<Cast> {
  const fast = settings.mode === 'fast';
  const others = roleIds.filter((id) => (fast ? roles[id].symbol === 'loyalist' : id !== 'mole'));
  return {
    shape: castShape,
    draw(random) {
      const sides = random.shuffle(factions);
      const identities = random.shuffle(allSeats(seats).map((n) => at(sides, fast ? 0 : n % 2)));
      const dealt: RoleId[] = ['mole', ...random.shuffle(others).slice(0, seats - 1)];
      const cast = { identities, roles: random.shuffle(dealt) };
      return settings.powers ? { ...cast, powers: drawPowers(identities, random) } : cast;
    },
    flaw: (cast) =>
      identitiesFlaw(cast, seats, fast) ??
      rolesFlaw(cast, seats, others) ??
      powersFlaw(cast, seats, settings),
  };
}

function drawPowers(identities: readonly Faction[], random: Random): Power[] {
  const decks = { official: random.shuffle(powers), syndicate: random.shuffle(powers) };
  return identities.flatMap((identity) => decks[identity].splice(0, 1));
}

function identitiesFlaw({ identities }: Cast, seats: number, fast: boolean): string | null {
  if (identities.length !== seats) return `identities needs one entry a seat, ${seats}`;
  const officials = identities.filter((identity) => identity === 'official').length;
  const gap = Math.abs(officials - (seats - officials));
  if (fast) return gap === seats ? null : 'identities must all be the same in Fast mode';
  return gap <= 1 ? null : 'identities must be as even as they can be';
}

function rolesFlaw(cast: Cast, seats: number, others: readonly RoleId[]): string | null {
  if (cast.roles.length !== seats) return `roles needs one entry a seat, ${seats}`;
  if (cast.roles.includes('mole') && drawnFrom(cast.roles, ['mole', ...others])) return null;
  return `roles must differ, and be mole with any of ${others.join(', ')}`;
}

function powersFlaw(cast: Cast, seats: number, settings: SettledSettings): string | null {
  if (!settings.powers) return cast.powers ? 'powers are dealt only when they are on' : null;
  if (cast.powers?.length !== seats) return `powers needs one entry a seat, ${seats}`;
  const cards = new Set(cast.powers.map((power, seat) => `${cast.identities[seat]} ${power}`));
  return cards.size === seats ? null : 'powers must differ within a faction';
}
