import { at, type Seat } from '@standoff/rules';
import { type Cowboys, isAiming } from '@standoff/rules/cowboys';
import type { ReactNode } from 'react';
import { Icon } from '../../../ui/Icon.tsx';
import { Portrait } from '../../../ui/puppet/Portrait.tsx';
import type { StageProps } from '../../screens.ts';
import { t } from '../t.ts';
import { BulletShape } from './shapes.tsx';

/** A seat's gun in a line. It repeats the target, since a line to a neighbour is easily missed. */
export function Caption({ view, cast, seat }: StageProps<Cowboys> & { seat: Seat }): ReactNode {
  const { phase } = view;
  const { hasAimed, aim, bullet, boons } = at(view.cowboys, seat);
  if (isAiming(phase)) {
    return (
      <span className="cowboys-caption" data-faint={!hasAimed}>
        {hasAimed && <Icon name="tick" />}
        {t(hasAimed ? 'seat.aimed' : 'seat.aiming')}
      </span>
    );
  }
  const fired = phase.name === 'volley' && phase.shots.some(({ by }) => by === seat);
  const load = boons.includes('plasma') ? 'boons.plasma' : 'seat.loaded';
  return (
    <span className="cowboys-caption" data-faint={!bullet}>
      <svg viewBox="-22 -36 44 72" aria-hidden="true">
        <g opacity={bullet ? 1 : 0.35}>
          <BulletShape />
        </g>
        {!bullet && <path d="M-20 26l40-52" stroke="currentColor" strokeWidth="9" />}
      </svg>
      {t(bullet ? load : fired ? 'seat.fired' : 'seat.empty')}
      {aim !== null && (
        <span key={aim} className="cowboys-target">
          <Portrait look={at(cast.people, aim).look} />
        </span>
      )}
    </span>
  );
}
