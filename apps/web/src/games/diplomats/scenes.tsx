import { at } from '@standoff/rules';
import { type DiplomatsView, type Kill, REST_MS } from '@standoff/rules/diplomats';
import { type CloseUp, gunfire, PAYOFF, type Scene, WIDE } from '../../ui/director/scene.ts';
import { Passport } from './parts/Passport.tsx';
import { forfeits, freshKills } from './queries.ts';
import { t } from './t.ts';

/** Play does not stop for a kill that leaves the round open, so its scene keeps its own time. */
export function sceneOf(view: DiplomatsView): Scene {
  if (view.phase.name === 'verdict') return PAYOFF;
  const kill = freshKills(view).at(-1);
  if (!kill) return WIDE;
  const isInset = view.phase.name === 'table';
  const closeUp = { ...closeUpOf(view, kill), isInset };
  const scene = gunfire({ fired: [kill.by], struck: [kill.at], closeUp, bangMs: 500, ms: 2_700 });
  const { restsUntil } = at(view.diplomats, kill.by);
  return isInset && restsUntil !== null ? { ...scene, startsAt: restsUntil - REST_MS } : scene;
}

function closeUpOf(view: DiplomatsView, kill: Kill): CloseUp {
  const [killer, victim] = [at(view.diplomats, kill.by), at(view.diplomats, kill.at)];
  // Someone who lost the race goes down with the gun still in their hand.
  const guns = victim.restsAfter === 'died' ? ([{ side: -1, degrees: 250 }] as const) : [];
  return {
    shooter: {
      seats: [kill.by],
      mood: forfeits(view, kill) ? 'shocked' : 'glaring',
      reason: <Passport nation={killer.nation} />,
    },
    target: { seats: [kill.at], guns, reason: <Passport nation={victim.nation} /> },
    word: t('bang'),
    bullet: 'hits',
  };
}
