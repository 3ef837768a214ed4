import { range } from '@standoff/rules';
import type { ReactNode } from 'react';
import { PistolShape } from '../../ui/Pistol.tsx';
import { DoveShape, JADE, RED, Sign } from './parts/art.tsx';

const rain = range(0, 47)
  .map((drop) => `M${drop * 8} ${(drop * 53) % 140}l-4 16`)
  .join('');

export function Poster(): ReactNode {
  return (
    <svg viewBox="0 0 360 150" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <rect width="360" height="150" fill="#12233a" />
      <circle cx="180" cy="78" r="62" fill="#e02c45" />
      <path d="M180 16a62 62 0 0 1 0 124z" fill="#17a877" />
      <path
        d="M0 0h44v40h26v46h26v40h22v10h20v-8h16v12h52v-14h18v10h18v-14h22V80h28V34h24V0h44v150H0z"
        fill="#060a12"
      />
      <Sign says={['jiang', 'ju']} colour={JADE} transform="translate(52 22) scale(.3)" />
      <Sign says={['tea']} colour={RED} transform="translate(268 26) scale(.28)" />
      <path d={rain} stroke="#cfe6ff" opacity=".3" />
      <g color="#060a12">
        <g transform="translate(112 108) rotate(-10) scale(.9)">
          <PistolShape />
        </g>
        <g transform="translate(248 108) rotate(10) scale(-.9 .9)">
          <PistolShape />
        </g>
      </g>
      <g color="#fffaf0">
        <DoveShape transform="translate(141 30) rotate(-6) scale(.74)" />
        <DoveShape transform="translate(228 22) rotate(-14) scale(.24)" />
      </g>
    </svg>
  );
}
