import type { CSSProperties, ReactNode } from 'react';
import { Both, INK } from '../../../ui/puppet/ink.tsx';
import './rope.css';

const STRANDS = [-7, 7, 0];

/** The tension, from 0 to 1, as a rope between two bollards. It pulls straight, and parts strand by strand. */
export function Rope({ strain }: { readonly strain: number }): ReactNode {
  const sag = 46 * (1 - strain);
  const parted = Math.min(STRANDS.length - 1, Math.floor(strain * STRANDS.length));
  const strand = (y: number, place: number): string =>
    place < parted
      ? `M170 ${y}Q140 ${y + sag / 2} 112 ${y + sag / 2}q-18 0-14 ${y * 3.4}M0 ${y + sag}H66q18 0 14 ${y * 3.4}`
      : `M170 ${y}Q90 ${y + sag} 0 ${y + sag}`;
  const d = STRANDS.map(strand).join('');
  return (
    <svg
      className="jiangju-rope"
      viewBox="-200 -70 400 140"
      style={{ '--strain': strain } as CSSProperties}
      aria-hidden="true"
    >
      <Both>
        <g fill="none" strokeLinecap="round">
          <path d={d} stroke={INK} strokeWidth="12" />
          <path d={d} stroke={strain === 1 ? '#ff6b78' : '#e2b96f'} strokeWidth="7" />
          <path d={d} stroke="#8a6230" strokeWidth="7" strokeDasharray="2 7" strokeLinecap="butt" />
        </g>
        <path
          d="M166-18h-6v-12h38v12h-6v66h-26z"
          transform={`rotate(${-12 * strain} 179 48)`}
          fill="#56647a"
          stroke={INK}
          strokeWidth="4"
          strokeLinejoin="round"
        />
      </Both>
    </svg>
  );
}
