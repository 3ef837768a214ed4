import { range } from '@standoff/rules';
import { FRIGHTS_TO_SPOOK } from '@standoff/rules/duel';
import type { CSSProperties, ReactNode } from 'react';
import { t as common } from '../../../locales/common.ts';
import type { Person } from '../../../ui/cast.ts';
import { Puppet } from '../../../ui/puppet/Puppet.tsx';
import { CrowdWisp } from '../../../ui/ring/CrowdWisp.tsx';
import { t } from '../t.ts';
import './ghosts.css';

/** Any more would hide the street, and are only counted. */
const MOST_DRAWN = 14;

/** The ghosts on one duellist, and how near they are to spooking them. */
export interface Haunting {
  readonly ghosts: readonly (Person | 'crowd')[];
  readonly frights: number;
}

/** They float on both sides of a duellist, three high. The crowd's has the first place. */
export function Ghosts({ ghosts }: Pick<Haunting, 'ghosts'>): ReactNode {
  const drawn = ghosts.slice(0, MOST_DRAWN);
  return (
    <>
      {drawn.map((ghost, order) => (
        <span
          key={ghost === 'crowd' ? ghost : ghost.look}
          className="street-ghost"
          role="img"
          aria-label={
            ghost === 'crowd' ? common('crowdGhost.haunted') : t('ghosts.one', { name: ghost.name })
          }
          style={perchOf(order, drawn.length)}
        >
          {ghost === 'crowd' ? (
            <CrowdWisp className="street-crowd" />
          ) : (
            <Puppet look={ghost.look} pose="ghost" />
          )}
        </span>
      ))}
      {ghosts.length > drawn.length && (
        <span
          className="street-ghost-count"
          role="img"
          aria-label={t('ghosts.others', { total: ghosts.length })}
        >
          ×{ghosts.length}
        </span>
      )}
    </>
  );
}

function perchOf(order: number, count: number): CSSProperties {
  const level = Math.floor(order / 2) % 3;
  const reach = 0.5 + 0.24 * Math.floor(order / 6) + 0.08 * (level % 2);
  return {
    '--order': order,
    '--scale': Math.max(0.38, 0.62 - 0.04 * count),
    '--across': order % 2 === 0 ? reach : -reach,
    '--up': 0.56 - 0.24 * level,
  } as CSSProperties;
}

export function Frights({ frights }: Pick<Haunting, 'frights'>): ReactNode {
  return (
    <span className="frights" role="img" aria-label={t('ghosts.frights', { count: frights })}>
      {range(1, FRIGHTS_TO_SPOOK).map((fright) => (
        <svg key={fright} viewBox="-12 -13 24 26" data-taken={fright <= frights} aria-hidden="true">
          <path d="M-9 11V-2a9 9 0 0 1 18 0V11L4.5 7 0 11-4.5 7z" />
          <path d="M-3.5-3v2M3.5-3v2" />
        </svg>
      ))}
    </span>
  );
}
