import type { KeyList } from '../../../ui/keys/Keys.tsx';
import { t } from '../t.ts';

export const keys = { grab: 'G', counter: 'C', fire: 'F', drop: 'P', offer: 'O' } as const;

export function keyList(): KeyList {
  return {
    [keys.grab]: t('actions.grab'),
    [keys.counter]: t('actions.counter'),
    [keys.fire]: t('actions.fire'),
    [keys.drop]: t('actions.drop'),
    [keys.offer]: t('actions.offer'),
  };
}
