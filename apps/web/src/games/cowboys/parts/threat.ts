import { at } from '@standoff/rules';
import { type Cowboys, isAiming } from '@standoff/rules/cowboys';
import { type Threat, threatTo } from '../../../ui/Threats.tsx';
import type { PhoneProps } from '../../screens.ts';
import { t } from '../t.ts';
import { culprits } from '../text.ts';

export function threatOf({ view: { phase, cowboys }, cast, seat }: PhoneProps<Cowboys>): Threat {
  const { downfall } = at(cowboys, seat);
  if (downfall) {
    return {
      seats: [],
      text: t(`yourDownfall.${downfall.cause}`, { by: culprits(downfall, cast) }),
    };
  }
  if (isAiming(phase)) return { seats: [], text: t('aimsAreSecret') };
  // An empty gun counts, because a card may yet load it.
  const guns = cowboys.map(({ aim }, from) => ({ from, at: aim }));
  return threatTo(seat, guns, cast);
}
