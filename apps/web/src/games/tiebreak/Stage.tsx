import { allSeats, at, type Tiebreak } from '@standoff/rules';
import type { ReactNode } from 'react';
import { Portrait } from '../../ui/puppet/Portrait.tsx';
import type { StageProps } from '../screens.ts';
import { Board } from './Board.tsx';
import { t } from './t.ts';

export function Stage({ view, cast }: StageProps<Tiebreak>): ReactNode {
  return (
    <div className="tiebreak-stage">
      <Board view={view} cast={cast} />
      <Onlookers view={view} cast={cast} />
    </div>
  );
}

/** Everyone else, in the front row. One heckle is shown at a time. */
export function Onlookers({ view, cast }: StageProps<Tiebreak>): ReactNode {
  const people = allSeats(cast.people.length)
    .filter((seat) => !view.contenders.includes(seat))
    .map((seat) => at(cast.people, seat));
  if (people.length === 0) return null;
  const heckler = people.find(({ says }) => says);
  const moods = { count: 'sweating', bang: 'gleeful' } as const;
  const { name: phase } = view.phase;
  return (
    <div className="tiebreak-onlookers">
      {heckler && (
        <p>
          <bdi>{heckler.name}</bdi>: <bdi>{heckler.says}</bdi>
        </p>
      )}
      <ul aria-label={t('onlookers')}>
        {people.map(({ look, name }) => (
          <li key={look} aria-label={name}>
            <Portrait
              look={look}
              gaze={-90}
              mood={phase === 'count' || phase === 'bang' ? moods[phase] : undefined}
            />
          </li>
        ))}
      </ul>
    </div>
  );
}
