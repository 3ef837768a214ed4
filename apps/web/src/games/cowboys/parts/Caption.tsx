import { at, type Seat } from '@standoff/rules';
import { type Cowboys, isAiming } from '@standoff/rules/cowboys';
import type { ReactNode } from 'react';
import { Icon } from '../../../ui/Icon.tsx';
import { Portrait } from '../../../ui/puppet/Portrait.tsx';
import type { StageProps } from '../../screens.ts';
import { t } from '../t.ts';
import { Lives } from './Lives.tsx';
import { BulletShape } from './shapes.tsx';

type Props = StageProps<Cowboys> & { readonly seat: Seat };

export function Caption(props: Props): ReactNode {
  const { settings, cowboys } = props.view;
  return (
    <>
      {settings.lives > 1 && <Lives left={at(cowboys, props.seat).lives} of={settings.lives} />}
      <Gun {...props} />
    </>
  );
}

export function GhostCaption({ view, cast, seat }: Props): ReactNode {
  const { haunts } = at(view.cowboys, seat);
  return (
    <span className="cowboys-caption" data-faint={haunts === null}>
      {t('seat.ghost')}
      {haunts !== null && <Target key={haunts} look={at(cast.people, haunts).look} />}
    </span>
  );
}

/** A seat's gun in a line. It repeats the target, since a line to a neighbour is easily missed. */
function Gun({ view, cast, seat }: Props): ReactNode {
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
      <span className="cowboys-load">{t(bullet ? load : fired ? 'seat.fired' : 'seat.empty')}</span>
      {aim !== null && <Target key={aim} look={at(cast.people, aim).look} />}
    </span>
  );
}

function Target({ look }: { readonly look: number }): ReactNode {
  return (
    <span className="cowboys-target">
      <Portrait look={look} />
    </span>
  );
}
