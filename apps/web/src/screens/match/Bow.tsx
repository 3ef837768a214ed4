import { at } from '@standoff/rules';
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

/** The winners take their bow, beside the match's best moment. */
export function Bow({ ending: { screens, cast, winners }, highlight }: Props): ReactNode {
  const closeUp = highlight && screens.sceneOf(highlight).closeUp;
  const bowing = winners.slice(0, MOST_ON_STAGE);
  return (
    <Wearing value={screens.costume}>
      <div className="bow" aria-hidden="true">
        {bowing.length > 0 && (
          <div className="bow-winners" style={{ '--count': bowing.length } as CSSProperties}>
            {bowing.map((seat) => (
              <Puppet key={seat} look={at(cast.people, seat).look} pose="cheering" />
            ))}
          </div>
        )}
        {closeUp && (
          <div className="bow-moment" data-title={t('bestMoment')}>
            <CloseUpPanels closeUp={{ ...closeUp, isInset: false }} cast={cast} />
          </div>
        )}
      </div>
    </Wearing>
  );
}
