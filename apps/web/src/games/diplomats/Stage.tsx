import type { Diplomats } from '@standoff/rules/diplomats';
import type { ReactNode } from 'react';
import type { StageProps } from '../screens.ts';
import { Board } from './parts/Board.tsx';

export function Stage({ view, cast }: StageProps<Diplomats>): ReactNode {
  return <Board view={view} cast={cast} />;
}
