import { at } from '@standoff/rules';
import type { Gun } from '@standoff/rules/diplomats';
import type { CSSProperties, ReactNode } from 'react';
import type { Cast } from '../../../ui/cast.ts';
import { colourOf } from '../../../ui/puppet/coats.ts';
import { Portrait } from '../../../ui/puppet/Portrait.tsx';
import { useProgress } from './useProgress.ts';
import './race.css';

/** A lane for each gun in somebody's hand. Whoever reaches the flag may fire. */
export function Race({
  guns,
  cast,
}: {
  readonly guns: readonly Gun[];
  readonly cast: Cast;
}): ReactNode {
  if (guns.length === 0) return null;
  return (
    <div className="dip-race" aria-hidden="true">
      {guns.map((gun) => (
        <Lane key={gun.holder} gun={gun} look={at(cast.people, gun.holder).look} />
      ))}
    </div>
  );
}

function Lane({ gun, look }: { readonly gun: Gun; readonly look: number }): ReactNode {
  const progress = useProgress(gun.takenAt, gun.readyAt);
  const style = { '--run': gun.ready ? 1 : progress, color: colourOf(look) } as CSSProperties;
  return (
    <div className="dip-lane" style={style}>
      <Portrait look={look} mood={gun.ready ? 'smug' : 'sweating'} gaze={0} />
    </div>
  );
}
