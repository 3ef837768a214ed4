import { at, type CommonRefusal, type Seat } from '../../engine/index.ts';
import { gunOf } from './queries.ts';
import type { DiplomatsAction, DiplomatsRefusal, DiplomatsView } from './types.ts';

/** Why a seat may not do this now, or null if it may. */
export function whyRefused(
  view: DiplomatsView,
  seat: Seat,
  action: DiplomatsAction,
): DiplomatsRefusal | CommonRefusal | null {
  if (view.phase.name !== 'table') return 'notNow';
  const { alive, nation, offering } = at(view.diplomats, seat);
  if (!alive && !(view.settings.ghosts && action.type === 'haunt')) return 'dead';
  switch (action.type) {
    case 'haunt':
      if (alive) return 'notAGhost';
      return view.diplomats[action.target]?.alive ? null : 'targetAbsent';
    case 'offer':
      if (nation !== null) return 'cardTurned';
      if (action.on !== offering) return null;
      return offering ? 'alreadyOffered' : 'notOffered';
    case 'grab':
      return whyTakingRefused(view, seat);
    case 'counter': {
      const grabbed = gunOf(view.guns, action.target)?.against === null;
      return whyTakingRefused(view, seat) ?? (grabbed ? null : 'nothingToCounter');
    }
    case 'shoot':
      return whyShotRefused(view, seat, action.target);
    case 'drop':
      return gunOf(view.guns, seat) ? null : 'unarmed';
  }
}

function whyTakingRefused(view: DiplomatsView, seat: Seat): DiplomatsRefusal | null {
  if (gunOf(view.guns, seat)) return 'alreadyArmed';
  if (at(view.diplomats, seat).restsUntil !== null) return 'resting';
  return view.guns.includes(null) ? null : 'noGunOnTable';
}

function whyShotRefused(view: DiplomatsView, seat: Seat, target: Seat): DiplomatsRefusal | null {
  const gun = gunOf(view.guns, seat);
  if (!gun) return 'unarmed';
  if (target === seat) return 'aimAtSelf';
  if (!view.diplomats[target]?.alive) return 'targetAbsent';
  if (gun.against !== null && gun.against !== target) return 'boundToTarget';
  return gun.ready ? null : 'gunNotReady';
}
