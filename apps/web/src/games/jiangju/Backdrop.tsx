import { range } from '@standoff/rules';
import type { JiangjuView } from '@standoff/rules/jiangju';
import type { ReactNode } from 'react';
import { BlossomShape, DoveShape, JADE, RED, Sign } from './parts/art.tsx';
import { gunsAreOut, isDark } from './queries.ts';
import './backdrop.css';

const windows = range(0, 119)
  .filter((pane) => (pane * 7) % 11 < 4)
  .map((pane) => `M${38 + (pane % 30) * 52} ${270 + Math.floor(pane / 30) * 32}h12v18h-12z`)
  .join('');

/** A wet street under neon. The signs fail in the Thunderclap, and flowers stop the rain. */
export function Backdrop({ view }: { readonly view: JiangjuView }): ReactNode {
  const { phase, happenings } = view;
  const peace = phase.name === 'flowers' || (phase.name === 'over' && view.shots === null);
  const sirens = gunsAreOut(phase) && !isDark(phase) && happenings.at(-1)?.type === 'sirens';
  return (
    <div className="backdrop jiangju-street" data-dark={isDark(phase)}>
      <svg viewBox="0 0 1600 900" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
        <rect width="1600" height="900" fill="#0f1b2e" />
        <path
          d="M0 150h190v130h110v-60h120v150h110V290h90v110h70V250l50-70 50 70v130h90V300h110v90h90V240h130v110h90V200h120v-60h180v760H0z"
          fill="#0a1322"
        />
        <path d={windows} fill="#f5b83d" opacity=".22" />
        <rect y="400" width="1600" height="500" fill="#111d30" />
        <path d="M0 400h1600" stroke="#070d17" strokeWidth="10" />
        <ellipse cx="430" cy="620" rx="520" ry="170" fill={RED} opacity=".1" />
        <ellipse cx="1170" cy="620" rx="520" ry="170" fill={JADE} opacity=".09" />
        <g strokeWidth="9" strokeLinecap="round" opacity=".22">
          <path
            d="M30 705h130M55 730h150M20 755h100M70 780h70M590 720h120M620 748h60"
            stroke={RED}
          />
          <path
            d="M1440 705h130M1400 730h140M1480 755h100M1450 780h70M890 720h120M920 748h60"
            stroke={JADE}
          />
        </g>
        {peace && (
          <g opacity=".3">
            <Flight>{(at) => <BlossomShape key={at} fill="#ff9fcb" transform={at} />}</Flight>
          </g>
        )}
      </svg>
      <svg className="jiangju-sign" viewBox="-15 -15 180 480" aria-hidden="true">
        <Sign says={['jiang', 'ju']} colour={RED} transform="" />
      </svg>
      <svg className="jiangju-sign" viewBox="-15 -15 180 480" aria-hidden="true">
        <Sign says={['tea']} colour={JADE} transform="" />
        <Sign says={['rain']} colour={RED} transform="translate(45 190) scale(.7)" />
      </svg>
      {!peace && <span className="jiangju-rain" />}
      {sirens && <span key={happenings.length} className="jiangju-sirens" />}
      {phase.name === 'dark' && <span className="jiangju-flash" />}
      {(phase.name === 'bang' || phase.name === 'doves') && (
        <svg
          className="jiangju-flock"
          viewBox="0 0 1600 900"
          preserveAspectRatio="xMidYMid slice"
          aria-hidden="true"
        >
          <Flight>{(at) => <DoveShape key={at} transform={at} />}</Flight>
        </svg>
      )}
    </div>
  );
}

/** Strews a shape across the sky, the same way every time. */
function Flight({ children }: { children(transform: string): ReactNode }): ReactNode {
  return range(0, 17).map((n) =>
    children(
      `translate(${30 + n * 88} ${160 + ((n * 263) % 600)}) rotate(${((n * 17) % 40) - 30}) scale(${0.6 + (n % 4) / 5})`,
    ),
  );
}
