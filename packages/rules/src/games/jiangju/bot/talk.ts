import type { Talker } from '../../../engine/bot.ts';
import { beliefIn, type Rumour } from '../../../engine/bot-beliefs.ts';
import { at, type Seat, seatsWhere } from '../../../engine/index.ts';
import type { Temperament } from '../../../engine/temperament.ts';
import type { JiangjuLine } from '../hooks.ts';
import { trueTeam } from '../queries.ts';
import type { Faction, Jiangju } from '../types.ts';

export type Rumours = readonly Rumour<JiangjuLine>[];

const claims: Record<Faction, JiangjuLine> = { official: 'amOfficial', syndicate: 'amSyndicate' };

/** How often it calls its target the Mole. */
const accusing: Record<Temperament, number> = { hothead: 0.9, coward: 0, schemer: 0.2 };

/** How many times likelier the talk makes it that a seat is the Mole. Anyone would deny it. */
export function suspicion(rumours: Rumours, seat: Seat): number {
  const accused = 1 + 4 * beliefIn(rumours, 'moleTo', { to: seat });
  const vouchedFor = 1 - beliefIn(rumours, 'trustTo', { to: seat });
  return accused * vouchedFor * (1 - beliefIn(rumours, 'notMole', { from: seat }) / 3);
}

/** How many times likelier a seat's own word makes it that they are on a team. */
export function allegiance(rumours: Rumours, seat: Seat, team: Faction): number {
  return 1 + 2 * beliefIn(rumours, claims[team], { from: seat });
}

/** The part of a round that I would give up to spare someone who has asked me to. */
export function mercy(rumours: Rumours, me: Seat, from: Seat): number {
  const asked = beliefIn(rumours, 'lowerGunTo', { from, to: me });
  return 0.3 * Math.max(asked, beliefIn(rumours, 'gunsDown', { from }));
}

export const talker: Talker<Jiangju, JiangjuLine> = {
  chattiness: 0.7,
  occasion: ({ round }) => `${round}`,

  isTrue({ seat, line, to }, { players }) {
    const { identity, role } = at(players, seat);
    if (role === null) return null;
    if (line === 'notMole') return role !== 'mole';
    if (line === 'moleTo') return players[to ?? seat]?.role === 'mole';
    if (line === 'trustTo') return players[to ?? seat]?.role !== 'mole';
    const claimsTeam = Object.values(claims).includes(line);
    return claimsTeam ? line === claims[trueTeam(identity, role)] : null;
  },

  // Its words depend on no secret but a Dossier, so the Mole talks just as the others do.
  speak({ view, mine, seat, prompt, temperament }, random) {
    if (view.phase.name !== 'standoff') return null;
    if (prompt?.line === 'trustTo') return { line: 'trustTo', to: prompt.seat };
    if (prompt?.line === 'moleTo') return { line: 'notMole' };
    if (mine.dossier?.role === 'mole') return { line: 'moleTo', to: mine.dossier.seat };
    const { identity, guns } = at(view.players, seat);
    const target = guns[0]?.aim ?? seat;
    const accuses =
      random.fraction() < (temperament ? accusing[temperament] : 0.4) && target !== seat;
    if (accuses) return { line: 'moleTo', to: target };
    const [threat] = seatsWhere(
      view.players,
      (player, other) => other !== seat && player.guns.some(({ aim }) => aim === seat),
    );
    if (temperament === 'coward') {
      return threat === undefined ? { line: 'gunsDown' } : { line: 'lowerGunTo', to: threat };
    }
    // A schemer flatters whoever has a gun on it.
    if (temperament === 'schemer' && threat !== undefined) return { line: 'trustTo', to: threat };
    if (threat !== undefined && random.fraction() < 0.5) return { line: 'lowerGunTo', to: threat };
    return { line: view.settings.mode === 'fast' ? 'notMole' : claims[identity] };
  },
};
