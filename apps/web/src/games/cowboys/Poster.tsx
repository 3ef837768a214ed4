import type { ReactNode } from 'react';
import { INK, ORANGE, PAPER, RED, VIOLET } from './parts/palette.ts';
import { RayGunShape, StarShape } from './parts/shapes.tsx';

export function Poster(): ReactNode {
  return (
    <svg viewBox="0 0 360 150" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <rect width="360" height="150" fill="#32176b" />
      <path
        d="M180 85L0 0h70zM180 85L140 0h80zM180 85L290 0h70zM180 85L0 60v50zM180 85l180-25v50z"
        fill="#45218c"
      />
      <path
        d="M22 30h.1M58 128h.1M84 26h.1M16 92h.1M270 24h.1M338 104h.1M300 132h.1M344 30h.1"
        stroke={PAPER}
        strokeWidth="3"
        strokeLinecap="round"
      />
      <ellipse
        cx="180"
        cy="86"
        rx="128"
        ry="24"
        fill="none"
        stroke={RED}
        strokeWidth="9"
        transform="rotate(-14 180 86)"
      />
      <circle cx="180" cy="86" r="68" fill={ORANGE} />
      <circle cx="312" cy="34" r="11" fill={VIOLET} />
      <g stroke={INK} strokeWidth="3" strokeLinejoin="round">
        <path d="M118 152c4-30 26-42 62-42s58 12 62 42z" fill={VIOLET} />
        <circle cx="180" cy="78" r="34" fill={PAPER} />
        <rect x="153" y="66" width="54" height="30" rx="15" fill={INK} />
        <path d="M163 77l13 4-10 5zM197 77l-13 4 10 5z" fill={ORANGE} stroke="none" />
        <path d="M150 104q30 12 60 0l-4 12-26 21-26-21z" fill={RED} />
        <path
          d="M122 44q14 12 32 9l6-28q9-6 20 2 11-8 20-2l6 28q18 3 32-9-6 23-58 23t-58-23z"
          fill={INK}
        />
        <path d="M155 46q25 6 50 0l1 7q-26 6-52 0z" fill={RED} stroke="none" />
      </g>
      <g transform="translate(216 129) scale(.3)">
        <StarShape />
      </g>
      <g transform="translate(62 86) rotate(-14) scale(.85)">
        <RayGunShape />
      </g>
      <g transform="translate(298 86) rotate(14) scale(-.85 .85)">
        <RayGunShape />
      </g>
    </svg>
  );
}
