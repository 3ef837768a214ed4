import { range } from '@standoff/rules';
import type { ReactNode } from 'react';
import './burst.css';

const jags = [50, 31, 44, 29, 49, 33, 42, 30];
const points = range(0, 23)
  .map((index) => {
    const radius = jags[index % jags.length] ?? 0;
    const angle = (index * Math.PI) / 12;
    return `${(radius * Math.cos(angle)).toFixed(1)},${(radius * Math.sin(angle)).toFixed(1)}`;
  })
  .join(' ');

/** A comic-book starburst, 100 units across, for use inside an SVG. */
export function BurstShape({ fill }: { readonly fill: string }): ReactNode {
  return <polygon points={points} fill={fill} />;
}

/** The bang itself: a word on a starburst. */
export function Burst({ children }: { readonly children: string }): ReactNode {
  return (
    <div className="burst" aria-hidden="true">
      <svg viewBox="-50 -50 100 100" preserveAspectRatio="none" aria-hidden="true">
        <BurstShape fill="var(--red)" />
        <g transform="scale(.84)">
          <BurstShape fill="var(--gold)" />
        </g>
      </svg>
      <span className="display">{children}</span>
    </div>
  );
}
