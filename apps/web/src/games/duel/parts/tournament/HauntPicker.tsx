import { at } from '@standoff/rules';
import { hauntOf, type Tournament } from '@standoff/rules/duel';
import { type ReactNode, useState } from 'react';
import { Button } from '../../../../ui/Button.tsx';
import { Portrait } from '../../../../ui/puppet/Portrait.tsx';
import type { PhoneProps } from '../../../screens.ts';
import { t } from '../../t.ts';
import { Frights } from '../Ghosts.tsx';
import { liveBouts, MOST_STREETS } from './bouts.ts';
import './haunt-picker.css';

/** With the buttons that turn them, they take the room of `MOST_STREETS` duels. */
const DUELS_A_PAGE = 6;

/** A ghost's controls: the two faces of each duel that is being fought, the leaders' first. */
export function HauntPicker({ view, cast, seat, pending, act }: PhoneProps<Tournament>): ReactNode {
  const chosen = pending?.type === 'haunt' ? pending.target : hauntOf(view, seat);
  const bouts = liveBouts(view);
  const size = bouts.length > MOST_STREETS ? DUELS_A_PAGE : MOST_STREETS;
  const pages = Math.ceil(bouts.length / size);
  const [turnedTo, turnTo] = useState(0);
  // There are fewer pages as duels end.
  const page = Math.min(turnedTo, pages - 1);
  return (
    <div className="duel-haunts" data-few={bouts.length <= 2} data-paged={pages > 1}>
      {bouts.slice(page * size, (page + 1) * size).map(({ place, seats, frights, result }) => (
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
      {pages > 1 && (
        <div className="duel-haunt-pages">
          <Button onClick={() => turnTo((page + pages - 1) % pages)}>{t('ghosts.back')}</Button>
          <span aria-live="polite">{t('ghosts.page', { page: page + 1, pages })}</span>
          <Button onClick={() => turnTo((page + 1) % pages)}>{t('ghosts.more')}</Button>
        </div>
      )}
    </div>
  );
}
