import type { ReactNode } from 'react';
import { INK, ORANGE, PAPER, TIN } from './palette.ts';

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
      <path d="M-30 6h17l-7 27h-19z" fill={PAPER} />
      <path d="M-14 10c10 2 8 14-3 12" fill="none" stroke={PAPER} />
      <path d="M-14-12l-26-14 5 20z" fill={PAPER} />
      <path d="M6-3h34v6H6z" fill={PAPER} />
      <path d="M-46 0c8-19 38-17 56-6V6c-18 11-48 13-56-6z" fill={ORANGE} />
      <path d="M16-12h6v24h-6zM27-8h6V8h-6z" fill={TIN} />
      <circle cx="43" r="6" fill={ORANGE} />
      <path d="M-30 0h24" strokeLinecap="round" />
    </g>
  );
}

/** A bullet for use inside an SVG: 64 units tall, centred, its nose up. */
export function BulletShape(): ReactNode {
  return (
    <>
      <path d="M-12-6c0-14 5-21 12-26 7 5 12 12 12 26z" fill={PAPER} />
      <path d="M-12-6h24v30h-24zM-15 24h30v8h-30z" fill={ORANGE} />
    </>
  );
}
