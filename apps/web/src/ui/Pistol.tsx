import type { ReactNode } from 'react';

/** A revolver for use inside an SVG, in `currentColor`: 66 units long, its barrel along the x axis. */
export function PistolShape(): ReactNode {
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
