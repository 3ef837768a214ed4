import type { Seat } from '@standoff/rules';
import type { ReactNode } from 'react';
import { useTheme } from '../../theme/theme.ts';
import { ImpactShape } from '../../ui/Burst.tsx';
import type { Scene } from '../../ui/director/scene.ts';
import type { Mood } from '../../ui/puppet/Expression.tsx';
import './jolt.css';

/** What a scene does to a player's own phone. */
export type Jolt = 'fired' | 'struck';

export function joltOf({ fired, struck }: Scene, seat: Seat): Jolt | undefined {
  if (struck?.includes(seat)) return 'struck';
  return fired?.includes(seat) ? 'fired' : undefined;
}

export const joltedMoods: Readonly<Record<Jolt, Mood>> = { fired: 'smug', struck: 'down' };

const CRACKS = `M0 0L-18-9-46-14-70-34-130-46M0 0L-6-24-22-52-20-90-44-170M0 0L14-20 20-48 46-80 58-150
  M0 0L24-2 52-16 110-12M0 0L20 18 30 50 62 84 84 190M0 0L-2 28-16 64-8 120-30 260M0 0L-22 16-54 24-84 62-150 100
  M-18-9L-6-24 14-20 24-2 20 18-2 28-22 16zM-46-14L-22-52 20-48M52-16L30 50-16 64-54 24`;

/** Broken glass over the whole phone, or a splash on it. */
export function Cracks(): ReactNode {
  const isWet = useTheme() === 'water';
  return (
    <svg className="cracks" viewBox="-130 -130 200 400" aria-hidden="true">
      {isWet ? (
        <g transform="scale(1.5)" opacity=".55">
          <ImpactShape fill="none" />
        </g>
      ) : (
        <g fill="none" strokeLinejoin="round">
          <path d={CRACKS} stroke="#0007" strokeWidth="2.4" />
          <path d={CRACKS} stroke="#fff" strokeWidth=".9" />
          <circle r="7" fill="var(--ink)" stroke="#fff" strokeWidth="2" />
        </g>
      )}
    </svg>
  );
}
