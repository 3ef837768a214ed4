import { at } from '@standoff/rules';
import type { Jiangju, JiangjuLine } from '@standoff/rules/jiangju';
import { t as replay } from '../../locales/replay.ts';
import type { ReplayNotes } from '../replay.ts';
import { gunsAreOut } from './queries.ts';
import { t } from './t.ts';

export const notes: ReplayNotes<Jiangju> = {
  secrets({ view, mine: { role, team, aims, dossier } }, cast) {
    const words = { role: t(`roles.${role}`), team: t(`teams.${team}`) };
    const targets = aims.filter((aim) => aim !== null);
    return [
      t(view.settings.mode === 'fast' ? 'secret.roleName' : 'secret.dossier', words),
      ...(targets.length > 0 ? [replay('secrets.aim', { names: cast.names(targets) })] : []),
      ...(dossier ? [replay('secrets.dossier', { name: cast.name(dossier.seat) })] : []),
    ];
  },

  faceUp: (view, secrets) => ({
    ...view,
    players: view.players.map((player, seat) => {
      const { role, aims } = at(secrets, seat);
      const guns = player.guns.map((gun, index) => ({ ...gun, aim: aims[index] ?? gun.aim }));
      return { ...player, role, guns };
    }),
  }),

  isLie({ line, to }, { mine: { role, team, dossier } }) {
    const hasRead = dossier !== null && dossier.seat === to;
    switch (line as JiangjuLine) {
      case 'notMole':
        return role === 'mole';
      case 'amOfficial':
        return team !== 'official';
      case 'amSyndicate':
        return team !== 'syndicate';
      // A wrong guess is no lie: only one who knows better can tell this one.
      case 'moleTo':
        return role === 'mole' || (hasRead && dossier.role !== 'mole');
      case 'trustTo':
        return hasRead && dossier.role === 'mole';
      default:
        return false;
    }
  },

  /** A traitor keeps up appearances by aiming at the side that they really serve. */
  feint({ view: { settings, phase, players }, mine: { team }, seat }) {
    const { identity, guns } = at(players, seat);
    if (settings.mode === 'fast' || !gunsAreOut(phase) || team === identity) return null;
    const isCover = guns.some(({ aim }) => aim !== null && at(players, aim).identity === team);
    return isCover ? replay('feints.cover', { team: t(`teams.${team}`) }) : null;
  },
};
