import type { ComponentProps, ReactNode } from 'react';
import { Soundtrack } from './Soundtrack.tsx';
import { Vibration } from './Vibration.tsx';

type Props = ComponentProps<typeof Soundtrack> & { readonly isSeated: boolean };

/** All that is heard and felt of a match. The lobby does without it. */
export function MatchSound({ isSeated, ...soundtrack }: Props): ReactNode {
  return (
    <>
      <Soundtrack {...soundtrack} />
      {isSeated && <Vibration match={soundtrack.match} />}
    </>
  );
}
