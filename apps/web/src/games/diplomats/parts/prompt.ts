import { at, type Seat } from '@standoff/rules';
import {
  type DiplomatsView,
  type Gun,
  ghostsOn,
  gunOf,
  whyRefused,
} from '@standoff/rules/diplomats';
import type { Cast } from '../../../ui/cast.ts';
import { freshKills, heldGuns, isDisgraced } from '../queries.ts';
import { t } from '../t.ts';
import { explainGun, explainKill, headline, lull } from '../text.ts';

/** The one most urgent thing for this player. It is made of public facts, as a neighbour can read it. */
export function prompt(view: DiplomatsView, seat: Seat, cast: Cast): string {
  const { phase } = view;
  if (phase.name === 'look') return t('prompt.look');
  if (phase.name === 'verdict' && phase.ending === 'won') {
    return t(at(phase.verdicts, seat).won ? 'prompt.won' : 'prompt.lost');
  }
  if (phase.name !== 'table') return headline(view, cast);

  const myGun = gunOf(view.guns, seat);
  if (myGun) return promptArmed(myGun, cast);
  const kill = freshKills(view).at(-1);
  if (kill) return explainKill(view, kill, cast);
  const { alive, nation, haunts } = at(view.diplomats, seat);
  if (!alive && view.settings.ghosts) {
    return haunts === null ? t('prompt.haunt') : t('prompt.haunting', { name: cast.name(haunts) });
  }
  if (!alive && isDisgraced(view, seat)) return t('disgraced');
  if (!alive) return t(nation === 'france' ? 'prompt.deadForGood' : 'prompt.dead');

  const guns = heldGuns(view);
  const gun = guns.find(({ against }) => against === null) ?? guns[0];
  const ghosts = ghostsOn(view.diplomats, seat);
  if (!gun && ghosts.length > 0) return t('prompt.haunted', { names: cast.names(ghosts) });
  if (!gun && view.crowdHaunts === seat) return t('prompt.hauntedByCrowd');
  if (!gun) return lull(view, cast) ?? t(nation ? 'prompt.turned' : 'prompt.hidden');
  if (whyRefused(view, seat, { type: 'counter', target: gun.holder })) return explainGun(gun, cast);
  return t('prompt.mayCounter', { name: cast.name(gun.holder) });
}

function promptArmed({ against, ready }: Gun, cast: Cast): string {
  if (against === null) return t(ready ? 'prompt.ready' : 'prompt.reaching');
  return t(ready ? 'prompt.counterReady' : 'prompt.countering', { name: cast.name(against) });
}
