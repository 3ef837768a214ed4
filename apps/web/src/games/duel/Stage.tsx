import type { DuelGame } from '@standoff/rules/duel';
import type { ReactNode } from 'react';
import type { StageProps } from '../screens.ts';
import { Town } from './parts/knockout/Town.tsx';
import { Street } from './parts/Street.tsx';

export function Stage({ view, cast }: StageProps<DuelGame>): ReactNode {
  return 'ties' in view ? <Town view={view} cast={cast} /> : <Street view={view} cast={cast} />;
}
