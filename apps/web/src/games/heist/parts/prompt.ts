import { at, type Seat } from '@standoff/rules';
import { type HeistView, isGhost } from '@standoff/rules/heist';
import type { Cast } from '../../../ui/cast.ts';
import { t } from '../t.ts';
import { headline, isLastRound } from '../text.ts';

/** What to do now. */
export function prompt(view: HeistView, seat: Seat, cast: Cast): string {
  const { phase } = view;
  const { standing, aim, haunting } = at(view.robbers, seat);
  if (phase.name !== 'talk' || phase.warned || phase.proposal) return headline(view, cast);
  if (isGhost(view, seat)) {
    return haunting === null
      ? t('prompt.haunt')
      : t('prompt.haunting', { name: cast.name(haunting) });
  }
  if (standing === 'shot' && isLastRound(view)) return t('prompt.shotLast');
  if (standing !== 'in') return t(`prompt.${standing}`);
  if (view.miniRound > 0) return t('prompt.showdown');
  return aim === null ? t('prompt.talk') : t('prompt.aiming', { name: cast.name(aim) });
}
