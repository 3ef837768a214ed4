import type { Heist } from '@standoff/rules/heist';
import type { ReactNode } from 'react';
import type { StageProps } from '../screens.ts';
import { Board } from './parts/Board.tsx';

export function Stage({ view, cast }: StageProps<Heist>): ReactNode {
  return <Board view={view} cast={cast} />;
}
