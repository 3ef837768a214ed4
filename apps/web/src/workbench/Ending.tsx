import type { Seat } from '@standoff/rules';
import type { ReactNode } from 'react';
import { Result } from '../screens/match/Result.tsx';
import { viewOf } from '../screens/replay/reading.ts';
import type { Drawn } from './Device.tsx';

interface Props extends Drawn {
  readonly winners: readonly Seat[];
  readonly me?: Seat;
}

export function Ending({ position, ...rest }: Props): ReactNode {
  const { match, story } = position;
  const highlight = story.best?.view ?? null;
  return (
    <Result {...rest} game={match.game.id} view={viewOf(position)} highlight={highlight}>
      {null}
    </Result>
  );
}
