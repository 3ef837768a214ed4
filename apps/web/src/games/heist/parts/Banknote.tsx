import type { ReactNode } from 'react';

/** For use inside an SVG: 60 by 28 units, centred. */
export function Banknote({ transform }: { readonly transform?: string }): ReactNode {
  return (
    <g transform={transform} stroke="#17351f">
      <rect x="-30" y="-14" width="60" height="28" rx="1.5" fill="#a9e08a" strokeWidth="1.6" />
      <path d="M-21-10h42l5 5V5l-5 5h-42l-5-5V-5z" fill="none" />
      <ellipse rx="7" ry="8" fill="#3c7a45" />
      <path d="M-20 0h7M13 0h7" strokeWidth="3" />
    </g>
  );
}
