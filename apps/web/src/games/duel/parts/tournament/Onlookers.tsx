import { at, type Seat } from '@standoff/rules';
import { hauntOf, SMALL_TABLE, type Tournament } from '@standoff/rules/duel';
import type { ReactNode } from 'react';
import { Bubble } from '../../../../ui/Bubble.tsx';
import { Portrait } from '../../../../ui/puppet/Portrait.tsx';
import { Puppet } from '../../../../ui/puppet/Puppet.tsx';
import type { StageProps } from '../../../screens.ts';
import './onlookers.css';

/** With more than this many, there is room only for their faces. */
const MOST_NAMED = 5;

/** Those who have no duel in this stage of a league, in a row under the streets. */
export function Onlookers(
  props: StageProps<Tournament> & { readonly seats: readonly Seat[] },
): ReactNode {
  const { view, cast, seats } = props;
  const isThrong = seats.length > SMALL_TABLE;
  return (
    <ul className="town-onlookers" data-throng={isThrong}>
      {seats.map((seat) => {
        const { look, name, says } = at(cast.people, seat);
        return (
          <li key={seat} data-away={hauntOf(view, seat) !== null}>
            {isThrong ? (
              <Portrait look={look} />
            ) : (
              <Puppet look={look} pose={view.haunts ? 'ghost' : 'standing'} />
            )}
            <bdi className={seats.length > MOST_NAMED ? 'unseen' : undefined}>{name}</bdi>
            {says && <Bubble key={says}>{says}</Bubble>}
          </li>
        );
      })}
    </ul>
  );
}
