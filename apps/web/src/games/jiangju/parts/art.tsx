import { range } from '@standoff/rules';
import type { ReactNode } from 'react';

export const JADE = '#35e0a1';
export const RED = '#ff3b52';

/** Chinese characters as strokes, 100 units square, so that no font is needed. */
const characters = {
  jiang:
    'M26 4Q20 28 4 48M18 32v66M36 6h60M44 18h44v23H44zM66 18v23M44 29.5h44M36 52h60M44 63h44v23H44zM66 63v23M44 74.5h44M33 98h66',
  ju: 'M20 28h64V6H20v44Q20 78 4 96M20 46h72v38q0 13-20 12M38 61h30v21H38z',
  tea: 'M6 16h88M32 4v24M68 4v24M50 28Q34 48 4 58M50 28q16 20 46 30M22 66h56M50 50v42q0 6-10 4M32 77L16 92M68 77l16 15',
  rain: 'M6 10h88M14 96V32h72v56q0 9-14 8M50 10v84M26 48l13 8M26 68l13 8M61 48l13 8M61 68l13 8',
};

interface SignProps {
  readonly says: readonly (keyof typeof characters)[];
  readonly colour: string;
  readonly transform: string;
}

/** A hanging neon sign, 150 units wide, read downwards. */
export function Sign({ says, colour, transform }: SignProps): ReactNode {
  const height = 30 + 125 * says.length;
  const tubes = (
    <>
      <rect width="150" height={height} rx="18" />
      {says.map((name, index) => (
        <path key={name} d={characters[name]} transform={`translate(25 ${26 + 125 * index})`} />
      ))}
    </>
  );
  return (
    <g transform={transform} fill="none" strokeLinecap="round" strokeLinejoin="round">
      <rect width="150" height={height} rx="18" fill="#060a12" />
      <g stroke={colour} strokeWidth="22" opacity=".2">
        {tubes}
      </g>
      <g stroke={colour} strokeWidth="6.5">
        {tubes}
      </g>
    </g>
  );
}

/** A dove in flight for use inside an SVG, in `currentColor`: 100 units by 80. */
export function DoveShape({ transform }: { readonly transform?: string }): ReactNode {
  return (
    <path
      transform={transform}
      fill="currentColor"
      fillRule="evenodd"
      d="M1 60l31-8c-8-3-13-8-15-14l6 1c-6-5-9-11-9-17l6 3C16 18 15 10 17 2c14 9 30 16 37 32 0-11 3-22 11-31 4 10 5 20 3 30 4-7 15-10 21-2l10 5-10 3C87 58 70 69 46 65L22 79l-2-8-10 1 2-7zM81 32a2 2 0 1 0 0 4 2 2 0 0 0 0-4z"
    />
  );
}

export function Dove(): ReactNode {
  return (
    <svg className="jiangju-dove" viewBox="0 0 100 80" aria-hidden="true">
      <DoveShape />
    </svg>
  );
}

/** Five petals round the origin, 60 units across. */
export function BlossomShape(props: {
  readonly fill: string;
  readonly transform?: string;
}): ReactNode {
  return (
    <g {...props} stroke="#060a12" strokeWidth="2">
      {range(0, 4).map((petal) => (
        <path
          key={petal}
          d="M0 0C-20-12-14-28 3-30 16-24 14-10 0 0z"
          transform={`rotate(${petal * 72})`}
        />
      ))}
      <circle r="6" fill="#f5b83d" />
    </g>
  );
}

export function Blossom(): ReactNode {
  return (
    <svg className="jiangju-blossom" viewBox="-32 -32 64 64" aria-hidden="true">
      <BlossomShape fill="#ff9fcb" />
    </svg>
  );
}

export function Bouquet(): ReactNode {
  return (
    <svg className="jiangju-bouquet" viewBox="-80 -80 160 175" aria-hidden="true">
      <path
        d="M0 40C-50 30-78 0-78-30-40-30-10 0 0 40 10 0 40-30 78-30 78 0 50 30 0 40z"
        fill={JADE}
      />
      <path d="M-50 0H50L9 66l12 26h-42l12-26z" fill="#f8edd6" />
      <path d="M-13 60h26v11h-26z" fill={RED} />
      <BlossomShape fill="#f8edd6" transform="translate(0 -48)" />
      <BlossomShape fill={RED} transform="translate(-38 -20) rotate(20)" />
      <BlossomShape fill={RED} transform="translate(38 -20) rotate(45)" />
      <BlossomShape fill="#ff9fcb" transform="translate(0 -2) scale(1.1)" />
    </svg>
  );
}
