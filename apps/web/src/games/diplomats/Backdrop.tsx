import type { ReactNode } from 'react';
import { Newspaper } from './parts/scraps.tsx';

/** Yesterday's papers, pasted up in the gloom. Kept dim, because words are read over it. */
export function Backdrop(): ReactNode {
  return (
    <svg
      className="backdrop"
      viewBox="0 0 1600 900"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <path d="M0 250L1600 130v560L0 830z" fill="#0f3325" />
      <g fill="#5c1512">
        <path d="M0 330l640 150L0 700z" />
        <circle cx="1480" cy="440" r="230" />
      </g>
      <g opacity=".09">
        <Newspaper transform="translate(400 330) rotate(-14) scale(3.2)" />
        <Newspaper transform="translate(1130 700) rotate(11) scale(3.4)" />
        <Newspaper transform="translate(520 800) rotate(24) scale(2.4)" />
        <Newspaper transform="translate(1090 250) rotate(-80) scale(2)" />
      </g>
    </svg>
  );
}
