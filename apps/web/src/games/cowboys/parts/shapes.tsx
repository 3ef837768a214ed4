import type { ReactNode } from 'react';
import { useTheme } from '../../../theme/theme.ts';
import { INK, ORANGE, PAPER, RED, TIN } from './palette.ts';

const STAR_POINTS = [0, 60, 120, 180, 240, 300];

/** The sheriff's tin star, for use inside an SVG: 100 units across, centred. */
export function StarShape(): ReactNode {
  return (
    <g fill={TIN} stroke={INK} strokeWidth="4" strokeLinejoin="round">
      <path d="M0-41l12 20h23.5L24 0l11.5 21H12L0 41l-12-20h-23.5L-24 0l-11.5-21H-12z" />
      {STAR_POINTS.map((degrees) => (
        <circle key={degrees} cy="-41" r="6.5" transform={`rotate(${degrees})`} />
      ))}
      <circle r="11" fill={ORANGE} />
    </g>
  );
}

export function Star(): ReactNode {
  return (
    <svg className="cowboys-star" viewBox="-50 -50 100 100" aria-hidden="true">
      <StarShape />
    </svg>
  );
}

/** A ray gun for use inside an SVG: 100 units long, centred, its barrel along the x axis. */
export function RayGunShape(): ReactNode {
  return (
    <g stroke={INK} strokeWidth="3" strokeLinejoin="round">
      <path d="M-18 4H6c0 14-8 21-24 20zm6 6v7c7 0 10-2 11-7z" fill={TIN} fillRule="evenodd" />
      <path d="M-32 4h20l-7 30q-1 5-7 5h-15c-1-12 2-24 9-35z" fill={RED} />
      <path d="M-8-10l-26-17 2 16z" fill={PAPER} />
      <path d="M6-3h34v6H6z" fill={PAPER} />
      <path d="M-30-14c14 0 28 3 40 8V6c-12 5-26 8-40 8a14 14 0 0 1 0-28z" fill={ORANGE} />
      <path d="M16-12h6v24h-6zM27-8h6V8h-6z" fill={TIN} />
      <circle cx="43" r="6" fill={ORANGE} />
      <path d="M-30 0h24" strokeLinecap="round" />
    </g>
  );
}

/** A bullet, or a drop of water, for use inside an SVG: 64 units tall, centred, its nose up. */
export function BulletShape(): ReactNode {
  if (useTheme() === 'water')
    return <path d="M0-32C8-16 19-4 19 13a19 19 0 0 1-38 0C-19-4-8-16 0-32z" fill="var(--water)" />;
  return (
    <>
      <path d="M-12-6c0-14 5-21 12-26 7 5 12 12 12 26z" fill={PAPER} />
      <path d="M-12-6h24v30h-24zM-15 24h30v8h-30z" fill={ORANGE} />
    </>
  );
}
