import { allSeats, at } from '@standoff/rules';
import type { CSSProperties, ReactNode } from 'react';
import { t } from '../../locales/show.ts';
import { CloseUpPanels } from '../../ui/director/CloseUpPanels.tsx';
import { Wearing } from '../../ui/puppet/costume.ts';
import { Puppet } from '../../ui/puppet/Puppet.tsx';
import type { Ending } from './ending.ts';
import './bow.css';

const MOST_ON_STAGE = 5;

interface Props {
  readonly ending: Ending;
  readonly highlight: object | null;
}

/** The winners take their bow, beside the match's best moment. With no winner, the cast sulks. */
export function Bow({ ending: { screens, cast, winners }, highlight }: Props): ReactNode {
  const closeUp = highlight && screens.sceneOf(highlight).closeUp;
  const hasWinner = winners.length > 0;
  const bowing = (hasWinner ? winners : allSeats(cast.people.length)).slice(0, MOST_ON_STAGE);
  return (
    <Wearing value={screens.costume}>
      <div className="bow" aria-hidden="true">
        <div className="bow-winners" style={{ '--count': bowing.length } as CSSProperties}>
          {bowing.map((seat) => (
            <Puppet
              key={seat}
              look={at(cast.people, seat).look}
              {...(hasWinner ? { pose: 'cheering' } : { mood: 'glum' })}
            />
          ))}
        </div>
        {closeUp && (
          <div className="bow-moment" data-title={t('bestMoment')}>
            <CloseUpPanels closeUp={{ ...closeUp, isInset: false }} cast={cast} />
          </div>
        )}
      </div>
    </Wearing>
  );
}
