import type { HeistView } from '@standoff/rules/heist';
import type { CSSProperties, ReactNode } from 'react';
import './backdrop.css';

const WINDOWS = [210, 450, 980, 1220];
const CRATES = [
  [-20, 250, 150],
  [130, 300, 100],
  [10, 150, 100],
  [1470, 240, 160],
  [1385, 315, 85],
  [1500, 150, 90],
] as const;

/** One lamp in the dark, and police lights that creep in as the rounds run out. */
export function Backdrop({ view }: { readonly view: HeistView }): ReactNode {
  const { phase } = view;
  const alarmed = phase.name === 'bang' || (phase.name === 'talk' && phase.warned);
  const closeness = { '--closeness': view.round / view.settings.rounds } as CSSProperties;
  return (
    <div className="backdrop warehouse" data-alarmed={alarmed} style={closeness}>
      <svg viewBox="0 0 1600 900" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
        <path d="M0 0h1600v330H0z" fill="#14202a" />
        <path d="M0 330h1600v570H0z" fill="#1c272c" />
        <path d="M0 330h1600" stroke="#0a1013" strokeWidth="10" />
        {WINDOWS.map((x) => (
          <g key={x} transform={`translate(${x} 135)`} stroke="#0a1013" strokeWidth="10">
            <rect
              className="warehouse-pane"
              width="170"
              height="140"
              fill={x < 800 ? '#a02a2a' : '#2850a8'}
            />
            <path d="M0 0h170v140H0zM57 0v140M113 0v140M0 70h170" fill="none" />
          </g>
        ))}
        <ellipse cx="800" cy="590" rx="760" ry="250" fill="#2c3832" />
        <ellipse cx="800" cy="570" rx="520" ry="170" fill="#454d39" />
        <ellipse cx="800" cy="555" rx="270" ry="92" fill="#66683f" />
        <path d="M765 150h70l690 470H75z" fill="#f3e3a6" opacity=".06" />
        <g fill="#33291f" stroke="#0a1013" strokeWidth="7" strokeLinejoin="round">
          {CRATES.map(([x, y, side]) => (
            <path
              key={`${x}.${y}`}
              d={`M${x} ${y}h${side}v${side}h${-side}zl${side} ${side}m0 ${-side}l${-side} ${side}`}
            />
          ))}
        </g>
      </svg>
      <span className="warehouse-siren" />
      <span className="warehouse-siren" />
    </div>
  );
}
