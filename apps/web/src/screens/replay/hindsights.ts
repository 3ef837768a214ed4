import type { GameId } from '@standoff/rules';
import type { Hindsight } from '../../games/hindsight.ts';

export const hindsights: Record<GameId, () => Promise<{ hindsight: Hindsight }>> = {
  duel: () => import('../../games/duel/hindsight.ts'),
  heist: () => import('../../games/heist/hindsight.ts'),
  cowboys: () => import('../../games/cowboys/hindsight.ts'),
  diplomats: () => import('../../games/diplomats/hindsight.ts'),
  jiangju: () => import('../../games/jiangju/hindsight.ts'),
};
