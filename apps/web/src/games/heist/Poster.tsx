import type { ReactNode } from 'react';
import { PistolShape } from '../../ui/Pistol.tsx';
import { Banknote } from './parts/Banknote.tsx';

export function Poster(): ReactNode {
  return (
    <svg viewBox="0 0 360 150" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <rect width="360" height="150" fill="#16242c" />
      <path d="M0 0h135L0 130z" fill="#b52a2a" />
      <path d="M360 0H225l135 130z" fill="#2857b8" />
      <path d="M163 34h34l78 116H85z" fill="#f3e3a6" />
      <path d="M179 0h2v16c14 1 22 9 24 19h-50c2-10 10-18 24-19z" fill="#0a1013" />
      <Banknote transform="translate(150 134) rotate(-9) scale(.8)" />
      <Banknote transform="translate(208 135) rotate(12) scale(.8)" />
      <Banknote transform="translate(178 124) rotate(-3) scale(.8)" />
      <g color="#0a1013">
        <g transform="translate(116 84) rotate(-8) scale(.85)">
          <PistolShape />
        </g>
        <g transform="translate(244 84) rotate(8) scale(-.85 .85)">
          <PistolShape />
        </g>
      </g>
      <path d="M0 112l112-16 8-6 8 20L0 150zM360 112L248 96l-8-6-8 20 128 40z" fill="#0a1013" />
    </svg>
  );
}
