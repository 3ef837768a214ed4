import type { DuelGame } from '@standoff/rules/duel';
import type { ReactNode } from 'react';
import type { StageProps } from '../screens.ts';
import { Street } from './parts/Street.tsx';
import { Town } from './parts/tournament/Town.tsx';

export function Stage({ view, cast }: StageProps<DuelGame>): ReactNode {
  return 'ties' in view ? <Town view={view} cast={cast} /> : <Street view={view} cast={cast} />;
}
