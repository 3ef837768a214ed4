import { at, type Seat } from '@standoff/rules';
import { type Cowboys, type Drop, ghostsOn } from '@standoff/rules/cowboys';
import type { CSSProperties, ReactNode } from 'react';
import { colourOf } from '../../../ui/puppet/coats.ts';
import { Portrait } from '../../../ui/puppet/Portrait.tsx';
import { Wisp } from '../../../ui/puppet/Wisp.tsx';
import type { StageProps } from '../../screens.ts';
import { t } from '../t.ts';
import { cardName } from './explain.ts';
import './shots.css';

type Props = StageProps<Cowboys>;

/** Who dropped which card, and which ghosts made them. */
export function Drops({ view, cast, drops }: Props & { drops: readonly Drop[] }): ReactNode {
  return (
    <ol className="cowboys-shots" aria-label={t('ghost.drops')}>
      {drops.map(({ seat, card }, order) => {
        const ghosts = ghostsOn(view.cowboys, seat);
        const withCrowd = ghosts.length > 0 ? 'dropWithCrowd' : 'dropByCrowd';
        return (
          <li key={seat} style={{ '--order': order } as CSSProperties}>
            <Portrait look={at(cast.people, seat).look} mood="shocked" />
            <span>
              {t(`ghost.${view.crowdHaunts === seat ? withCrowd : 'drop'}`, {
                count: ghosts.length,
                name: cast.name(seat),
                card: cardName(card),
              })}
            </span>
          </li>
        );
      })}
    </ol>
  );
}

/** In place of a ghost's hand: what haunting does. */
export function GhostNote({ cast, seat }: Props & { readonly seat: Seat }): ReactNode {
  return (
    <p className="cowboys-note cowboys-ghost-note">
      <Wisp colour={colourOf(at(cast.people, seat).look)} />
      {t('ghost.note')}
    </p>
  );
}
