import type { HeistView } from '@standoff/rules/heist';
import type { CSSProperties, ReactNode } from 'react';
import './backdrop.css';

/** One lamp in the dark, and police lights that creep in as the rounds run out. */
export function Backdrop({ view }: { readonly view: HeistView }): ReactNode {
  const { phase } = view;
  const alarmed = phase.name === 'bang' || (phase.name === 'talk' && phase.warned);
  const closeness = { '--closeness': view.round / view.settings.rounds } as CSSProperties;
  return (
    <div className="backdrop warehouse" data-alarmed={alarmed} style={closeness}>
      <svg viewBox="0 0 1600 900" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
        <path d="M770 150h60l620 520H150z" fill="#f3e3a6" opacity=".06" />
        <ellipse cx="800" cy="520" rx="640" ry="330" fill="#1b292e" />
        <ellipse cx="800" cy="500" rx="400" ry="205" fill="#2b3a38" />
        <ellipse cx="800" cy="485" rx="210" ry="115" fill="#4a5343" />
        <g fill="#0b1115" stroke="#1f2e35" strokeWidth="6">
          <path d="M-10 700h170v210H-10zm0 0l170 210m0-210L-10 910M160 780h130v130H160zm0 0l130 130M10 590h110v110H10zm110 0L10 700" />
          <path d="M1430 720h180v190h-180zm0 0l180 190m0-190l-180 190M1320 800h110v110h-110zm110 0l-110 110M1490 610h120v110h-120zm0 0l120 110" />
        </g>
      </svg>
      <span className="warehouse-siren" />
      <span className="warehouse-siren" />
      {phase.name === 'bang' && <span className="warehouse-flash" />}
    </div>
  );
}
