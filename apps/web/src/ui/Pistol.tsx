import type { ReactNode } from 'react';
import { useTheme } from '../theme/theme.ts';

/** A gun for use inside an SVG, in `currentColor`: 66 units long, its barrel along the x axis. */
export function PistolShape(): ReactNode {
  return useTheme() === 'water' ? <WaterPistol /> : <Revolver />;
}

function WaterPistol(): ReactNode {
  return (
    <g stroke="#1a1210" strokeWidth="4" strokeLinejoin="round" paintOrder="stroke">
      <rect x="10" y="-21" width="32" height="15" rx="7.5" fill="var(--water)" />
      <path d="M54-3h9v-2h3V6h-3V4h-9z" fill="#ff8a2a" />
      <path
        d="M10-7h38a7.5 7.5 0 0 1 0 15H34c0 9-4 12-14 11l-2 10q-1 3-4 3H3q-3 0-2-4L7 7C0 4 1-7 10-7zM23 9l-1 6c5 1 8-1 8-6z"
        fill="currentColor"
        fillRule="evenodd"
      />
      <path d="M17-16h12M14 0h30" stroke="#fff" strokeWidth="2.4" strokeLinecap="round" />
    </g>
  );
}

function Revolver(): ReactNode {
  return (
    <>
      <path
        d="M66-4v8H38v6h-6c0 9-4 12-11 11l-3-2c-2 4-2 8-1 13H0C0 19 4 8 12 1L8-7l4-2 6 5 3-3h17v3h21l2-4h3v4zM22 10c-1 4 0 7 3 7s4-3 4-7z"
        fill="currentColor"
        fillRule="evenodd"
        stroke="#1a1210"
        strokeWidth="4"
        strokeLinejoin="round"
        paintOrder="stroke"
      />
      <path d="M23-2h11M23 4h11" stroke="#1a1210" strokeWidth="2.4" strokeLinecap="round" />
    </>
  );
}
