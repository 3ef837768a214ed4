import { range } from '@standoff/rules';
import type { CowboysView } from '@standoff/rules/cowboys';
import type { ReactNode } from 'react';
import { ORANGE, PAPER } from './parts/palette.ts';
import './backdrop.css';

/** Scattered by irrational steps, so that the sky looks random and never shifts. */
const stars = range(1, 90)
  .map((star) => {
    const [x, y] = [(star * star * 0.618) % 1, (star * 0.7549) % 1];
    return `M${Math.round(x * 1600)} ${Math.round(y * 900)}h.1`;
  })
  .join('');

/** A desert moon under a ringed planet. */
export function Backdrop({ view: { phase } }: { readonly view: CowboysView }): ReactNode {
  return (
    <div className="backdrop cowboys-space">
      <svg viewBox="0 0 1600 900" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
        <path d={stars} stroke={PAPER} strokeWidth="4" strokeLinecap="round" opacity=".4" />
        <g transform="translate(620 470) rotate(-16)" fill="none" stroke="#3a1b73">
          <path d="M-520 0a520 110 0 0 1 1040 0" strokeWidth="34" />
          <circle r="270" fill="#2b1459" stroke="none" />
          <path
            d="M-236-120q236 70 472 0M-150-214q150 40 300 0"
            stroke="#331869"
            strokeWidth="26"
          />
          <path d="M-520 0a520 110 0 0 0 1040 0" strokeWidth="34" />
        </g>
        <circle cx="10" cy="800" r="105" fill={ORANGE} opacity=".75" />
        <path
          d="M0 800l70 4 10-34h44l16 36 110 20 330 22 420-8 190-30 20-70h90l14 44h60l16-90h110l24 96 76 10v100H0z"
          fill="#120726"
        />
        <path
          d="M196 830v-84m0 56h-22v-30m22 16h20v-30"
          fill="none"
          stroke="#120726"
          strokeWidth="13"
          strokeLinecap="round"
          strokeLinejoin="round"
        />
      </svg>
      {phase.name === 'volley' && phase.shots.length > 0 && (
        <span key={phase.quickdraw} className="cowboys-flash" />
      )}
    </div>
  );
}
