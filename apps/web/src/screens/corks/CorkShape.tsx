import type { ReactNode } from 'react';
import { inked } from '../../ui/puppet/ink.tsx';

/** For use inside an SVG: 44 units long, centred. */
export function CorkShape(): ReactNode {
  return (
    <g {...inked} strokeWidth="4">
      <path d="M-20-16L20-12Q25 0 20 12L-20 16z" fill="#d9a066" />
      <ellipse cx="-20" rx="5" ry="16" fill="#f0cf9c" />
      <path d="M-5-6h4M6 5h4M10-5h1M-7 7h1" strokeWidth="3" />
    </g>
  );
}
