import { at } from '@standoff/rules';
import type { Tournament } from '@standoff/rules/duel';
import type { ReactNode } from 'react';
import { Button } from '../../../../ui/Button.tsx';
import { Portrait } from '../../../../ui/puppet/Portrait.tsx';
import type { PhoneProps } from '../../../screens.ts';
import { t } from '../../t.ts';
import { Frights } from '../Ghosts.tsx';
import { liveBouts } from './bouts.ts';
import './haunt-picker.css';

/** A ghost's controls: the two faces of each duel that is being fought. */
export function HauntPicker({ view, cast, seat, pending, act }: PhoneProps<Tournament>): ReactNode {
  const chosen = pending?.type === 'haunt' ? pending.target : view.haunts?.[seat];
  const bouts = liveBouts(view);
  return (
    <div className="duel-haunts" data-few={bouts.length <= 2}>
      {bouts.map(({ place, seats, frights, result }) => (
        <div key={place} className="duel-haunt-pair">
          {seats.map((target, side) => (
            <Button
              key={target}
              aria-label={t('ghosts.haunt', { name: cast.name(target) })}
              aria-pressed={target === chosen}
              barred={result !== null}
              onClick={() => target !== chosen && act({ type: 'haunt', target })}
            >
              <Portrait
                look={at(cast.people, target).look}
                mood={target === chosen ? 'shocked' : 'calm'}
              />
              <Frights frights={frights?.[side] ?? 0} />
              <bdi>{at(cast.people, target).name}</bdi>
            </Button>
          ))}
        </div>
      ))}
    </div>
  );
}
