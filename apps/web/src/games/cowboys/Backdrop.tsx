import { range } from '@standoff/rules';
import type { ReactNode } from 'react';
import { ORANGE, PAPER } from './parts/palette.ts';

/** Scattered by irrational steps, so that the sky looks random and never shifts. */
const stars = range(1, 70)
  .map((star) => {
    const [x, y] = [(star * star * 0.618) % 1, (star * 0.7549) % 1];
    return `M${Math.round(x * 1600)} ${Math.round(130 + y * 250)}h.1`;
  })
  .join('');
const boards = range(-9, 9)
  .map((board) => `M${620 + board * 110} 430L${620 + board * 260} 900`)
  .join('');
const bottles = range(0, 6)
  .map((bottle) => `M${30 + bottle * 34} 300v-38l7-9v-16h8v16l7 9v38z`)
  .join('');

/** A saloon in orbit, with a ringed planet in its long window. */
export function Backdrop(): ReactNode {
  return (
    <svg
      className="backdrop"
      viewBox="0 0 1600 900"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <rect y="125" width="1600" height="260" fill="#0c0420" />
      <path d={stars} stroke={PAPER} strokeWidth="4" strokeLinecap="round" opacity=".5" />
      <g transform="translate(640 350) rotate(-12)" fill="none" stroke="#8a4a3c" strokeWidth="18">
        <path d="M-330 0a330 56 0 0 1 660 0" />
        <circle r="175" fill="#5a2a78" stroke="none" />
        <path d="M-150-84q150 44 300 0M-92-142q92 22 184 0" stroke="#6f3690" />
      </g>
      <circle cx="1090" cy="205" r="30" fill={ORANGE} opacity=".6" />
      <path
        d="M0 0h1600v440H0zM420 140h-40q-80 0-80 80v160h920V220q0-80-80-80z"
        fill="#25114b"
        fillRule="evenodd"
      />
      <path
        d="M300 380V220q0-80 80-80h760q80 0 80 80v160zM530 140v240M990 140v240"
        fill="none"
        stroke="#120726"
        strokeWidth="14"
      />
      <path d={bottles} fill="#7a4a9a" stroke="#120726" strokeWidth="5" strokeLinejoin="round" />
      <path d="M0 300h280v14H0zM0 350h270v90H0z" fill="#4a2440" stroke="#120726" strokeWidth="7" />
      <path d="M1330 170h220v270h-220z" fill="#0c0420" />
      <path
        d="M1330 240q70 0 106 40v110h-106zM1550 240q-70 0-106 40v110h106z"
        fill="#6a3440"
        stroke="#120726"
        strokeWidth="7"
      />
      <rect y="430" width="1600" height="470" fill="#3a1c4c" />
      <path d={`M0 430h1600${boards}`} stroke="#25114b" strokeWidth="7" />
      <ellipse cx="620" cy="610" rx="430" ry="130" fill={ORANGE} opacity=".14" />
    </svg>
  );
}
