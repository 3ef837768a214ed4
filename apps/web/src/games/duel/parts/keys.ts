import type { Move } from '@standoff/rules/duel';
import type { KeyList } from '../../../ui/keys/Keys.tsx';
import { t } from '../t.ts';

export const keys: Readonly<Record<Move, string>> = {
  charge: 'C',
  guard: 'G',
  blast: 'B',
  overcharge: 'O',
};

export function keyList(offered: readonly Move[]): KeyList {
  return Object.fromEntries(offered.map((move) => [keys[move], t(`moves.${move}`)]));
}
