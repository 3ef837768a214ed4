import type { KeyList } from '../../../ui/keys/Keys.tsx';
import { t } from '../t.ts';

export const keys = { flee: 'F', holster: 'H', stay: 'D' } as const;

export function keyList(): KeyList {
  return {
    [keys.flee]: t('actions.flee'),
    [keys.holster]: t('actions.holster'),
    [keys.stay]: t('actions.stay'),
  };
}
