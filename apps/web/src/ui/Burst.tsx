import { range } from '@standoff/rules';
import type { ReactNode } from 'react';
import { useTheme } from '../theme/theme.ts';
import './burst.css';

const jags = [50, 31, 44, 29, 49, 33, 42, 30];
const points = range(0, 23)
  .map((index) => {
    const radius = jags[index % jags.length] ?? 0;
    const angle = (index * Math.PI) / 12;
    return `${(radius * Math.cos(angle)).toFixed(1)},${(radius * Math.sin(angle)).toFixed(1)}`;
  })
  .join(' ');

const DROPS = [0, 42, 85, 122, 166, 205, 243, 282, 322];

/** What a gun makes where it fires or hits: a starburst in this colour, or a splash. */
export function ImpactShape({ fill }: { readonly fill: string }): ReactNode {
  return useTheme() === 'water' ? <SplashShape fill="var(--water)" /> : <BurstShape fill={fill} />;
}

function SplashShape({ fill }: { readonly fill: string }): ReactNode {
  return (
    <g fill={fill}>
      <circle r="33" />
      {DROPS.map((degrees, index) => (
        <path
          key={degrees}
          d="M26-14Q33-3 40-6A7 7 0 1 1 40 6Q33 3 26 14z"
          transform={`rotate(${degrees}) scale(${index % 2 === 0 ? 1 : 0.88})`}
        />
      ))}
    </g>
  );
}

/** A comic-book starburst, 100 units across, for use inside an SVG. */
export function BurstShape({ fill }: { readonly fill: string }): ReactNode {
  return <polygon points={points} fill={fill} />;
}

/** The bang itself: a word on a starburst, or on a splash. */
export function Burst({ children }: { readonly children: string }): ReactNode {
  const isWet = useTheme() === 'water';
  const Shape = isWet ? SplashShape : BurstShape;
  return (
    <div className="burst" aria-hidden="true">
      <svg viewBox="-50 -50 100 100" preserveAspectRatio="none" aria-hidden="true">
        <Shape fill="var(--hit)" />
        <g transform="scale(.84)">
          <Shape fill={isWet ? 'var(--water)' : 'var(--gold)'} />
        </g>
      </svg>
      <span className="display">{children}</span>
    </div>
  );
}
