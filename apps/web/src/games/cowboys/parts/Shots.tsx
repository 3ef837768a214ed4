import { at, type Seat, seatsWhere } from '@standoff/rules';
import type { Cowboys, CowboysPhase, CowboysView } from '@standoff/rules/cowboys';
import type { CSSProperties, ReactNode } from 'react';
import { Portrait } from '../../../ui/puppet/Portrait.tsx';
import type { StageProps } from '../../screens.ts';
import { t } from '../t.ts';
import { MOST_NAMED } from '../text.ts';
import { defenceAgainst, explainShot } from './explain.ts';
import './shots.css';

type VolleyPhase = Extract<CowboysPhase, { name: 'volley' }>;

interface Props extends StageProps<Cowboys> {
  readonly volley: VolleyPhase;
}

/** A volley, shot by shot: where each one went, and why. */
export function Shots({ view, cast, volley }: Props): ReactNode {
  const idle = unarmed(view, volley);
  const count = idle.length;
  const lines = volley.shots.length + Math.min(count, 1);
  return (
    <ol className="cowboys-shots" aria-label={t('shots')} data-crowded={lines > 4}>
      {volley.shots.map((shot, order) => (
        <li key={shot.by} data-fate={shot.fate} style={{ '--order': order } as CSSProperties}>
          <Portrait look={at(cast.people, shot.by).look} />
          <span>{explainShot(shot, defenceAgainst(view, shot), cast)}</span>
        </li>
      ))}
      {count > 0 && (
        <li style={{ '--order': volley.shots.length } as CSSProperties}>
          {t(count > MOST_NAMED ? 'shot.unarmedMany' : 'shot.unarmed', {
            count,
            names: cast.names(idle),
          })}
        </li>
      )}
    </ol>
  );
}

/** Those who stood at the call to fire, and had nothing to fire. */
function unarmed({ cowboys }: CowboysView, { quickdraw, shots, eliminated }: VolleyPhase): Seat[] {
  if (quickdraw !== null) return [];
  return seatsWhere(cowboys, ({ alive }, seat) => {
    const stood = alive || eliminated.some((fallen) => fallen.seat === seat);
    return stood && shots.every(({ by }) => by !== seat);
  });
}
