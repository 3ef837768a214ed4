import type { KeyList } from '../../../ui/keys/Keys.tsx';
import { t } from '../t.ts';

export const keys = {
  lock: 'D',
  hold: 'H',
  cock: 'C',
  lower: 'L',
  power: 'P',
  otherGun: 'G',
} as const;

export function keyList(): KeyList {
  return {
    [keys.lock]: t('actions.lock'),
    [keys.hold]: t('actions.hold'),
    [keys.cock]: t('actions.cock'),
    [keys.lower]: t('actions.lower'),
    [keys.power]: t('actions.power'),
    [keys.otherGun]: t('actions.otherGun'),
    0: t('actions.aimAtSelf'),
  };
}
